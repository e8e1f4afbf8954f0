# Sizes that disagree with the type bits or with the bytes.
format: 1
include: [base.inc.yaml]
instructions:
  A:
    asm: a $d, $s
    outs: {d: R}
    ins: {s: R}
    type: [T_0F38, T_W0]
    encoding: {scheme: vex, opcode: 1, size: 64, reg: d, rm: s}
  B:
    asm: b $d, $s
    outs: {d: E}
    ins: {s: E}
    type: [T_66, T_0F]
    encoding: {opcode: 2, size: 16, reg: d, rm: s}
  C:
    asm: c
    type: [T_0F]
    size: 1
    encoding: {opcode: 3}
  D:
    asm: d $d, $s
    outs: {d: E}
    ins: {s: E}
    size: 2
    encoding: {opcode: 4, reg: d, rm: s}
# expect 5:3: error: which T_W0 rules out
# expect 16:33: error: no room for the 66 prefix
# expect 20:11: error: C takes 2 bytes, not 1
# expect 26:11: error: its operands decide its length
