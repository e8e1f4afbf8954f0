# Masks and zeroing where they are illegal.
format: 1
include: [base.inc.yaml]
instructions:
  A:
    asm: a $s, $d, $k
    ins: {s: m512, d: Z, k: Mask}
    type: [T_0F, T_EVEX, T_YMM]
    flags: [MayStore]
    encoding: {scheme: evex, opcode: 1, length: 512, reg: d, rm: s, mask: k}
  B:
    asm: b $s, $d, $k
    ins: {s: m512, d: Z, k: Mask}
    type: [T_0F, T_EVEX, T_YMM, T_M_K]
    flags: [MayStore]
    encoding: {scheme: evex, opcode: 2, length: 512, reg: d, rm: s, mask: k, zeroing: 1}
  C:
    asm: c $d, $s
    outs: {d: Z}
    ins: {s: Z}
    type: [T_0F, T_EVEX, T_YMM]
    encoding: {scheme: evex, opcode: 3, length: 512, reg: d, rm: s, zeroing: 1}
  D:
    asm: d $d, $s, $k
    outs: {d: Z}
    ins: {s: Z, k: K}
    type: [T_0F, T_EVEX, T_YMM]
    encoding: {scheme: evex, opcode: 4, length: 512, reg: d, rm: s, mask: k}
  E:
    asm: e $d, $s, $k
    outs: {d: K}
    ins: {s: Z, k: Mask}
    type: [T_0F, T_EVEX, T_YMM]
    encoding: {scheme: evex, opcode: 5, length: 512, reg: d, rm: s, mask: k, zeroing: 1}
# expect 5:3: error: needs T_M_K
# expect 16:87: error: a memory destination cannot be zeroed
# expect 22:78: error: with 'zeroing' needs 'mask'
# expect 28:75: error: other than number 0
# expect 34:87: error: a mask destination cannot be zeroed
