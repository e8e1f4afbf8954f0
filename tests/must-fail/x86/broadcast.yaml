# T_B16 is both of the other bits, and is neither.
format: 1
include: [base.inc.yaml]
instructions:
  A:
    asm: a $d, $s
    outs: {d: Z}
    ins: {s: b32}
    flags: [MayLoad]
    type: [T_0F, T_EVEX, T_YMM, T_B16]
    encoding: {scheme: evex, opcode: 1, length: 512, reg: d, rm: s}
  B:
    asm: b $d, $s
    outs: {d: Z}
    ins: {s: b16}
    flags: [MayLoad]
    type: [T_0F, T_EVEX, T_YMM, T_B64]
    encoding: {scheme: evex, opcode: 2, length: 512, reg: d, rm: s}
  C:
    asm: c $d, $s
    outs: {d: X16}
    ins: {s: b32}
    flags: [MayLoad]
    type: [T_0F, T_EVEX, T_YMM, T_B32]
    encoding: {scheme: vex, opcode: 3, reg: d, rm: s}
  D:
    asm: d $d, $s
    outs: {d: Z}
    ins: {s: b32}
    flags: [MayLoad]
    type: [T_0F, T_EVEX, T_YMM, T_B32]
    tuple: FVM
    encoding: {scheme: evex, opcode: 4, length: 512, reg: d, rm: s}
# expect 5:3: error: needs T_B32
# expect 12:3: error: needs T_B16
# expect 25:52: error: a broadcast needs the evex scheme
# expect 32:12: error: which the tuple FVM does not
