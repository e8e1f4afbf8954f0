# The tuple, the type bits and the memory operand must agree on N, and one must give it.
format: 1
include: [base.inc.yaml]
instructions:
  A:
    asm: a $d, $s
    outs: {d: Z}
    ins: {s: m512}
    flags: [MayLoad]
    type: [T_0F, T_EVEX, T_YMM]
    tuple: HVM
    encoding: {scheme: evex, opcode: 1, length: 512, reg: d, rm: s}
  B:
    asm: b $d, $s
    outs: {d: X}
    ins: {s: m32}
    flags: [MayLoad]
    type: [T_0F, T_EVEX, T_YMM, T_N8]
    encoding: {scheme: evex, opcode: 2, length: 128, reg: d, rm: s}
  C:
    asm: c $d, $s
    outs: {d: Y}
    ins: {s: m}
    flags: [MayLoad]
    type: [T_0F, T_EVEX, T_YMM, T_N4, T_N_VL]
    tuple: HVM
    encoding: {scheme: evex, opcode: 3, length: 256, reg: d, rm: s}
  D:
    asm: d $d, $s
    outs: {d: Z}
    ins: {s: m}
    flags: [MayLoad]
    type: [T_0F, T_EVEX, T_YMM]
    encoding: {scheme: evex, opcode: 4, length: 512, reg: d, rm: s}
# expect 5:3: error: is 32 by its tuple, but 64 by its memory operand
# expect 13:3: error: is 8 by its type bits, but 4 by its memory operand
# expect 20:3: error: is 16 by its tuple, but 8 by its type bits
# expect 28:3: error: D needs a disp8 scale
