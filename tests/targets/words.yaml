# A 16-bit target with extension words and constants that need none. Its bytes are those of a few MSP430 instructions.
format: 1
target: {name: words, encoder: bits, comment: ";", address_bits: 16}

registers:
  R$(n): {for: {n: [4..15]}, number: $(n)}

register_classes:
  GPR: {bits: 16, members: [R4..R15]}

operand_types:
  one:       {kind: imm, bits: 16, min: 1, max: 1}
  minus_one: {kind: imm, bits: 16, signed: true, min: -1, max: -1, modulo: 16}
  eight:     {kind: imm, bits: 4, values: {eight: 8}}
  word:      {kind: imm, bits: 16, signed: true, modulo: 16}
  # A distance counts from the extension word that holds it, and a jump's from the next instruction.
  first:     {kind: pcrel, bits: 16, signed: true, bias: 2}
  second:    {kind: pcrel, bits: 16, signed: true, bias: 4}
  jump:      {kind: pcrel, bits: 11, signed: true, align: 2, bias: 2}

templates:
  Constant:
    params: [takes, source]
    size: 2
    asm: "mov #$value, $rd"
    outs: {rd: GPR}
    ins: {value: $(takes)}
    encoding: {15..12: 4, 11..4: $(source), 3..0: rd}

instructions:
  MOV_ONE:       {is: Constant, takes: one,       source: 0x31}
  MOV_MINUS_ONE: {is: Constant, takes: minus_one, source: 0x33}
  MOV_EIGHT:     {is: Constant, takes: eight,     source: 0x23}
  MOV_WORD:      {is: Constant, takes: word,      source: 0x03, size: 4, encoding: {31..16: value}}
  PUSH_ONE:      {asm: "push #$value", ins: {value: one}, size: 2, encoding: {15..0: 0x1213}}
  LOAD:
    {asm: "mov [$rs+$offset], $rd", outs: {rd: GPR}, ins: {rs: GPR, offset: word}, size: 4,
     encoding: {31..16: offset, 15..12: 4, 11..8: rs, 7..4: 1, 3..0: rd}}
  LOAD_NEAR:
    {asm: "mov $from, $rd", outs: {rd: GPR}, ins: {from: first}, size: 4, encoding: {31..16: from, 15..4: 0x401, 3..0: rd}}
  COPY:
    {asm: "mov $from, $to", ins: {from: first, to: second}, size: 6, encoding: {47..32: to, 31..16: from, 15..0: 0x4090}}
  RRC:
    {asm: "rrc $offset($rs)", ins: {rs: GPR, offset: word}, size: 4, encoding: {31..16: offset, 15..4: 0x101, 3..0: rs}}
  JMP:
    {asm: "jmp $to", ins: {to: jump}, flags: [Branch, Terminator, Barrier], size: 2,
     encoding: {15..10: 0b001111, 9..0: "to[10:1]"}}
