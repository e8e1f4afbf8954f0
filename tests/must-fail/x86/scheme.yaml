# Schemes that the family does not have.
format: 1
include: [base.inc.yaml]
instructions:
  A:
    asm: a $d, $s
    outs: {d: X}
    ins: {s: X}
    type: [T_0F]
    encoding: {scheme: evex, opcode: 1, length: 128, reg: d, rm: s}
  B:
    asm: b $d, $s
    outs: {d: X16}
    ins: {s: X16}
    type: [T_0F, T_MUST_EVEX]
    encoding: {scheme: vex, opcode: 2, reg: d, rm: s}
  C:
    asm: c $d, $s
    outs: {d: E}
    ins: {s: E}
    encoding: {scheme: apx, opcode: 3, reg: d, rm: s}
  D:
    asm: d $d, $s
    outs: {d: X16}
    ins: {s: m128}
    flags: [MayLoad]
    type: [T_0F, T_EVEX, T_MEM_EVEX]
    encoding: {scheme: vex, opcode: 4, reg: d, rm: s}
# expect 5:3: error: A is an EVEX form, so its type needs T_EVEX
# expect 11:3: error: which T_MUST_EVEX rules out
# expect 17:3: error: needs T_APX
# expect 22:3: error: which T_MEM_EVEX rules out
