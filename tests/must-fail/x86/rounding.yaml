# Rounding and exception suppression where there is none.
format: 1
include: [base.inc.yaml]
instructions:
  A:
    asm: a $d, $s, $r
    outs: {d: Z}
    ins: {s: Z, r: mode}
    type: [T_0F, T_EVEX, T_YMM, T_ER_X]
    encoding: {scheme: evex, opcode: 1, length: 512, reg: d, rm: s, rounding: r}
  B:
    asm: b $d, $s
    outs: {d: Z}
    ins: {s: Y}
    type: [T_0F, T_EVEX, T_YMM, T_SAE_Z]
    encoding: {scheme: evex, opcode: 2, length: 512, reg: d, rm: s, sae: 1}
  C:
    asm: c $d, $s
    outs: {d: Z}
    ins: {s: m512}
    flags: [MayLoad]
    type: [T_0F, T_EVEX, T_YMM, T_SAE_Z]
    encoding: {scheme: evex, opcode: 3, length: 512, reg: d, rm: s, sae: 1}
  D:
    asm: d $d, $s
    outs: {d: Y}
    ins: {s: Y}
    type: [T_0F, T_EVEX, T_YMM, T_SAE_Y]
    encoding: {scheme: evex, opcode: 4, length: 256, reg: d, rm: s, sae: 1}
  E:
    asm: e $d, $s, $r
    outs: {d: Z}
    ins: {s: Z, r: i8}
    type: [T_0F, T_EVEX, T_YMM, T_ER_Z]
    encoding: {scheme: evex, opcode: 5, length: 512, reg: d, rm: s, rounding: r}
# expect 5:3: error: needs T_ER_Z
# expect 11:3: error: needs T_SAE_Y
# expect 23:74: error: needs a vector register in rm
# expect 29:74: error: is for scalar forms and for length 512
# expect 35:79: error: it takes 0 to 3
