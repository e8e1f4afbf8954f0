# A 16-bit instruction set that splits and repeats operands, and has classes and values with gaps.
format: 1
target: {name: split, encoder: bits}

features:
  MUL: {doc: The multiplier}

registers:
  R$(n): {for: {n: [0..31]}, number: $(n)}
  W$(n): {for: {n: [0..15]}, number: $(2 * n), subregs: [R$(2 * n), R$(2 * n + 1)]}

register_classes:
  GPR:     {bits: 8, members: [R0..R31]}
  Upper:   {bits: 8, members: [R16..R31]}
  Saved:   {bits: 8, members: [R8, R9, R18..R23]}
  NotR2:   {bits: 8, members: [R0, R1, R3..R31]}
  Pair:    {bits: 16, members: [W0..W15]}
  Product: {bits: 16, members: [W0]}

operand_types:
  byte:   {kind: imm, bits: 8, modulo: 8}
  amount: {kind: imm, bits: 3, bias: 1}
  step:   {kind: imm, bits: 5, signed: true, nonzero: true, min: -10, max: 12}
  period: {kind: imm, bits: 8, values: {brief: 1, medium: 100, long: 200}}
  near:   {kind: pcrel, bits: 13, signed: true, align: 2, bias: 2}

templates:
  Word: {size: 2}
  Update: {is: Word, outs: {rd: GPR}, ins: {old: GPR}, tied: {old: rd}}

instructions:
  ADD:
    is: Update
    ins: {rs: GPR}
    asm: "add $rd, $rs"
    encoding: {15..10: 0b000011, 9: "rs[4]", 8..4: rd, 3..0: "rs[3:0]"}

  DOUBLE:
    is: Update
    asm: "double $rd"
    special_case_of: [ADD]
    encoding: {15..10: 0b000011, 9: "rd[4]", 8..4: rd, 3..0: "rd[3:0]"}

  LDI:
    is: Word
    outs: {rd: Upper}
    ins: {imm: byte}
    asm: "ldi $rd, $imm"
    encoding: {15..12: 0b1110, 11..8: "imm[7:4]", 7..4: rd, 3..0: "imm[3:0]"}

  LOAD:
    is: Word
    outs: {rd: GPR}
    ins: {pointer: Pair}
    distinct: [[rd, pointer]]
    asm: "load $rd, $pointer"
    flags: [MayLoad]
    encoding: {15..9: 0b1001000, 8..4: rd, 3..0: "pointer[4:1]"}

  SAVE:
    is: Word
    ins: {rs: Saved}
    asm: "save $rs"
    encoding: {15..3: 0b1001010000000, 2..0: "rs[2:0]"}

  SHIFT:
    is: Update
    ins: {by: amount}
    asm: "shift $rd, $by"
    encoding: {15..9: 0b1001011, 8..4: old, 3: 0, 2..0: by}

  STEP:
    is: Word
    outs: {rd: NotR2}
    ins: {old: NotR2, by: step}
    tied: {old: rd}
    asm: "step $rd, $by"
    encoding: {15..10: 0b101000, 9..5: rd, 4..0: by}

  # It takes the words that the class of STEP leaves free.
  FRAME:
    is: Word
    ins: {by: amount}
    asm: "frame $by"
    encoding: {15..10: 0b101000, 9..5: 2, 4..3: 0, 2..0: by}

  MUL:
    is: Word
    features: [MUL]
    outs: {product: Product}
    ins: {a: Upper, b: Upper}
    asm: "mul $a, $b"
    encoding: {15..8: 0x02, 7..4: a, 3..0: b}

  SLEEP:
    is: Word
    ins: {time: period}
    asm: "sleep $time"
    encoding: {15..8: 0x95, 7..0: time}

  JUMP:
    is: Word
    ins: {target: near}
    asm: "jump $target"
    flags: [Branch, Terminator, Barrier]
    encoding: {15..12: 0b1100, 11..0: "target[12:1]"}

  COPY: {outs: {rd: GPR}, ins: {rs: GPR}, flags: [Pseudo]}
