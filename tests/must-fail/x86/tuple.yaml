# A tuple that does not exist, and a length that one does not have.
format: 1
include: [base.inc.yaml]
instructions:
  A:
    asm: a $d, $s
    outs: {d: X}
    ins: {s: m128}
    flags: [MayLoad]
    type: [T_0F, T_EVEX, T_YMM]
    tuple: T4_32BIT
    encoding: {scheme: evex, opcode: 1, length: 128, reg: d, rm: s}
  B:
    asm: b $d, $s
    outs: {d: X}
    ins: {s: m128}
    flags: [MayLoad]
    type: [T_0F, T_EVEX, T_YMM]
    tuple: FMV
    encoding: {scheme: evex, opcode: 2, length: 128, reg: d, rm: s}
# expect 11:12: error: which the tuple T4_32BIT does not have
# expect 19:12: error: unknown tuple 'FMV'
