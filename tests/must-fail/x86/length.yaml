# Vector lengths that the family, the scheme or the operands do not have.
format: 1
include: [base.inc.yaml]
instructions:
  A:
    asm: a $d, $s
    outs: {d: Y16}
    ins: {s: Y16}
    type: [T_0F]
    encoding: {scheme: vex, opcode: 1, length: 256, reg: d, rm: s}
  B:
    asm: b $d, $s
    outs: {d: X16}
    ins: {s: X16}
    type: [T_0F, T_YMM]
    encoding: {scheme: vex, opcode: 2, length: 512, reg: d, rm: s}
  C:
    asm: c $d, $s
    outs: {d: X16}
    ins: {s: X16}
    type: [T_0F, T_L1]
    encoding: {scheme: vex, opcode: 3, length: 128, reg: d, rm: s}
  D:
    asm: d $d, $s
    outs: {d: Z}
    ins: {s: Z}
    type: [T_0F, T_EVEX, T_YMM]
    encoding: {scheme: evex, opcode: 4, length: 256, reg: d, rm: s}
  E:
    asm: e $d, $s
    outs: {d: X}
    ins: {s: X}
    type: [T_0F, T_EVEX, T_YMM]
    encoding: {scheme: evex, opcode: 5, length: 192, reg: d, rm: s}
  F:
    asm: f $d, $s
    outs: {d: X}
    ins: {s: X}
    type: [T_0F, T_EVEX, T_YMM]
    encoding: {scheme: evex, opcode: 6, length: 256, reg: d, rm: s}
# expect 5:3: error: needs T_YMM
# expect 16:48: error: VEX has no length 512
# expect 17:3: error: which T_L1 rules out
# expect 25:12: error: 'd' is wider than the length of D
# expect 34:49: error: not a power of two
# expect 35:3: error: F has length 256, but no operand that wide
