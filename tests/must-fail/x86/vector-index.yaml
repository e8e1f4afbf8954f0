# A vector index and T_VSIB go together, and EVEX gathers need a mask.
format: 1
include: [base.inc.yaml]
instructions:
  A:
    asm: a $d, $s, $k
    outs: {d: Z}
    ins: {s: gather32, k: Mask}
    flags: [MayLoad]
    type: [T_0F, T_EVEX, T_YMM]
    encoding: {scheme: evex, opcode: 1, length: 512, reg: d, rm: s, mask: k}
  B:
    asm: b $d, $s
    outs: {d: Z}
    ins: {s: m512}
    flags: [MayLoad]
    type: [T_0F, T_EVEX, T_YMM, T_VSIB]
    encoding: {scheme: evex, opcode: 2, length: 512, reg: d, rm: s}
  C:
    asm: c $d, $s
    outs: {d: Z}
    ins: {s: gather32}
    flags: [MayLoad]
    type: [T_0F, T_EVEX, T_YMM, T_VSIB]
    encoding: {scheme: evex, opcode: 3, length: 512, reg: d, rm: s}
# expect 5:3: error: needs T_VSIB
# expect 12:3: error: needs memory with a vector index
# expect 19:3: error: so it needs a mask
