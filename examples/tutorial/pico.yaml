# Pico: a 16-bit instruction set with eight registers.
format: 1
target: {name: pico, encoder: bits, endian: little}

registers:
  R$(n): {for: {n: [0..7]}, number: $(n)}

register_classes:
  GPR: {bits: 16, members: [R0..R7]}

operand_types:
  simm9:  {kind: imm, bits: 9, signed: true}
  offset: {kind: imm, bits: 7, align: 2}
  near:   {kind: pcrel, bits: 10, signed: true, align: 2}

features:
  MUL: {doc: The multiplier}

templates:
  # op rd, ra, rb
  Arithmetic:
    params: [function]
    size: 2
    outs: {rd: GPR}
    ins: {ra: GPR, rb: GPR}
    asm: "$(mnemonic) $rd, $ra, $rb"
    encoding: {15..12: 0b0001, 11..9: rd, 8..6: ra, 5..3: rb, 2..0: $(function)}

  # op ra, target
  Branch:
    params: [major]
    size: 2
    ins: {ra: GPR, target: near}
    asm: "$(mnemonic) $ra, $target"
    flags: [Branch, Terminator]
    encoding: {15..12: $(major), 11..9: ra, 8..0: "target[9:1]"}

instructions:
  ADD: {is: Arithmetic, function: 0, flags: [Commutable]}
  SUB: {is: Arithmetic, function: 1}
  OR:  {is: Arithmetic, function: 2, flags: [Commutable]}
  MUL: {is: Arithmetic, function: 3, flags: [Commutable], features: [MUL]}

  BZ:  {is: Branch, major: 0b0100}
  BNZ: {is: Branch, major: 0b0101}

  LI:
    size: 2
    outs: {rd: GPR}
    ins: {imm: simm9}
    asm: "li $rd, $imm"
    encoding: {15..12: 0b0010, 11..9: rd, 8..0: imm}

  LOAD:
    size: 2
    outs: {rd: GPR}
    ins: {base: GPR, offset: offset}
    asm: "load $rd, $offset($base)"
    flags: [MayLoad]
    memory: {base: base, offset: offset, bytes: 2}
    encoding: {15..12: 0b0011, 11..9: rd, 8..6: base, 5..0: "offset[6:1]"}

aliases:
  MOV: {asm: "mov $rd, $ra", of: OR, with: {rb: ra}}
