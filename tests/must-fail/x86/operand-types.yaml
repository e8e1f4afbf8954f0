# Types whose values a slot cannot hold.
format: 1
include: [base.inc.yaml]
instructions:
  A:
    asm: a $d, $s
    outs: {d: X}
    ins: {s: X16}
    type: [T_0F]
    encoding: {scheme: vex, opcode: 1, reg: d, rm: s}
  B:
    asm: b $d, $s
    outs: {d: Mixed}
    ins: {s: E}
    encoding: {opcode: 2, reg: d, rm: s}
  C:
    asm: c $n
    ins: {n: even}
    encoding: {opcode: 3, imm: n}
  D:
    asm: d $d, $s
    outs: {d: E}
    ins: {s: i8}
    encoding: {opcode: 4, reg: d, rm: s}
  E:
    asm: e $d, $t
    ins: {d: E, t: rel8}
    encoding: {opcode: 8, reg: 0, rm: d, imm: t}
# expect 10:45: error: cannot tell numbers 16 to 31
# expect 15:32: error: must be of one family
# expect 19:32: error: one unbroken range
# expect 24:39: error: it takes a register or memory
# expect 28:47: error: must be the only one that is encoded
