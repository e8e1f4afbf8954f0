# Zcmp and Zcmt: prologues, epilogues and jumps through a table, in the encodings of c.fsdsp.
let:
  # The lists of registers: ra, and the first few of s0 to s11. None ends at s10.
  # Each has opcodes of its own, whose descriptors name just those registers.
  register_lists:
    - {name: RA,  saves: [X1],                   text: [ra]}
    - {name: S0,  saves: [X1, X8],               text: ["ra, s0"]}
    - {name: S1,  saves: [X1, X8, X9],           text: ["ra, s0-s1",  "ra, fp-s1",  "x1, x8-x9"]}
    - {name: S2,  saves: [X1, X8, X9, X18],      text: ["ra, s0-s2",  "ra, fp-s2",  "x1, x8-x9, x18"]}
    - {name: S3,  saves: [X1, X8, X9, X18..X19], text: ["ra, s0-s3",  "ra, fp-s3",  "x1, x8-x9, x18-x19"]}
    - {name: S4,  saves: [X1, X8, X9, X18..X20], text: ["ra, s0-s4",  "ra, fp-s4",  "x1, x8-x9, x18-x20"]}
    - {name: S5,  saves: [X1, X8, X9, X18..X21], text: ["ra, s0-s5",  "ra, fp-s5",  "x1, x8-x9, x18-x21"]}
    - {name: S6,  saves: [X1, X8, X9, X18..X22], text: ["ra, s0-s6",  "ra, fp-s6",  "x1, x8-x9, x18-x22"]}
    - {name: S7,  saves: [X1, X8, X9, X18..X23], text: ["ra, s0-s7",  "ra, fp-s7",  "x1, x8-x9, x18-x23"]}
    - {name: S8,  saves: [X1, X8, X9, X18..X24], text: ["ra, s0-s8",  "ra, fp-s8",  "x1, x8-x9, x18-x24"]}
    - {name: S9,  saves: [X1, X8, X9, X18..X25], text: ["ra, s0-s9",  "ra, fp-s9",  "x1, x8-x9, x18-x25"]}
    - {name: S11, saves: [X1, X8, X9, X18..X27], text: ["ra, s0-s11", "ra, fp-s11", "x1, x8-x9, x18-x27"]}
  # The sizes that those lists take, in whole steps of 16 bytes.
  list_steps: "$(xlen == 64 ? 7 : 4)"

register_classes:
  GPRS: {is: IntegerClass, members: [X8, X9, X18..X23]}

operand_types:
  # How far sp moves: the list's size, and up to three steps more.
  frame$(16 * n): {for: {n: 1..$(list_steps)}, kind: imm, bits: 6, align: 16, bias: $(16 * n)}
  jump_index: {kind: imm, bits: 5}
  call_index: {kind: imm, bits: 8, min: 32}

private_templates:
  Macro: {is: Compressed, op: 0b10, funct3: 0b101, provided_by: [Zcmp], ts_flags: [FormatCM]}

  # op {list}, frame: a form for each list. The bytes lie just below the higher of the two values of sp.
  StackFrame:
    is: Macro
    params: [funct5, sign: ""]
    ins: {frame: frame$(least)}
    let:
      list_bytes: $((count list.saves) * xlen / 8)
      least: $((list_bytes + 15) / 16 * 16)
    asm: ["$(mnemonic) {$(list.text)}, $(sign)$frame"]
    implicit_uses: [X2]
    implicit_defs: [X2]
    memory: {bytes: $(list_bytes)}
    encoding: {12..8: $(funct5), 7..4: $(list.index + 4), 3..2: "frame[5:4]"}
    forms:
      _$(list.name): {for: {list: $(register_lists)}, features: "$(xlen == 32 && 'X18' in list.saves ? ['I'] : [])"}
  Push:         {is: StackFrame, implicit_uses: $(list.saves), flags: [MayStore], sched: Store, sign: "-"}
  Pop:          {is: StackFrame, implicit_defs: $(list.saves), flags: [MayLoad], sched: Load}
  PopAndReturn: {is: Pop, flags: [Return, Terminator, Barrier]}

  # op first, second: moves between two of s0 to s7, and a0 and a1
  TwoMoves:
    is: Macro
    params: [funct2]
    asm: "$(mnemonic) $first, $second"
    encoding: {12..10: 0b011, 9..7: "first[2:0]", 6..5: $(funct2), 4..2: "second[2:0]"}

  # op index, which fetches its target from the table that the register jvt points to
  TableJump:
    is: Macro
    provided_by: [Zcmt]
    asm: "$(mnemonic) $index"
    flags: [MayLoad]
    encoding: {12..10: 0b000, 9..2: index}

instructions:
  CM_PUSH:    {is: Push,         funct5: 0b11000}
  CM_POP:     {is: Pop,          funct5: 0b11010}
  CM_POPRETZ: {is: PopAndReturn, funct5: 0b11100, implicit_defs: [X10]}
  CM_POPRET:  {is: PopAndReturn, funct5: 0b11110}

  CM_MVSA01: {is: TwoMoves, funct2: 0b01, outs: {first: GPRS, second: GPRS}, implicit_uses: [X10, X11], distinct: [[first, second]]}
  CM_MVA01S: {is: TwoMoves, funct2: 0b11, ins: {first: GPRS, second: GPRS}, implicit_defs: [X10, X11]}

  CM_JT:   {is: [TableJump, Jumps], ins: {index: jump_index}, flags: [IndirectBranch]}
  CM_JALT: {is: [TableJump, Calls], ins: {index: call_index}, implicit_defs: [X1]}
