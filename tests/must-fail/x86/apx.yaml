# APX options that the family does not have.
format: 1
include: [base.inc.yaml]
instructions:
  A:
    asm: a $d, $s
    outs: {d: E}
    ins: {s: E}
    type: [T_APX]
    encoding: {scheme: apx, opcode: 1, nf: 1, reg: d, rm: s}
  B:
    asm: b $d, $s
    outs: {d: E}
    ins: {s: E}
    type: [T_APX]
    encoding: {scheme: apx, opcode: 2, nd: 1, reg: d, rm: s}
  C:
    asm: c $d, $s
    outs: {d: E}
    ins: {s: E}
    type: [T_APX]
    encoding: {scheme: apx, opcode: 3, zu: 1, reg: d, rm: s}
  D:
    asm: d $d, $s
    outs: {d: E}
    ins: {s: E}
    type: [T_APX, T_NF]
    encoding: {opcode: 4, nf: 1, reg: d, rm: s}
# expect 5:3: error: needs T_NF
# expect 11:3: error: needs T_ND1
# expect 17:3: error: needs T_ZU
# expect 28:31: error: the legacy scheme has no 'nf'
