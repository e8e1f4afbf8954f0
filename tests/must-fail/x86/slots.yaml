# Slots that clash, are incomplete, or name no operand.
format: 1
include: [base.inc.yaml]
instructions:
  A:
    asm: a $d, $s
    outs: {d: E}
    ins: {s: E}
    encoding: {opcode: 1, reg: d, rm: d}
  B:
    asm: b $d
    outs: {d: E}
    encoding: {opcode: 2, reg: d}
  C:
    asm: c $d, $s
    outs: {d: E}
    ins: {s: E}
    encoding: {opcode: 3, modrm: 0xc0, reg: d, rm: s}
  D:
    asm: d $d, $s
    outs: {d: E}
    ins: {s: E}
    encoding: {opcode: 4, reg: d, rm: src}
  E:
    asm: e $d
    outs: {d: E}
    encoding: {opcode: 5, reg: 8, rm: d}
# expect 9:32: error: 'd' fills both rm and reg
# expect 13:32: error: with 'reg' needs 'rm'
# expect 18:34: error: both 'modrm' and 'reg'
# expect 23:39: error: 'src'
# expect 27:32: error: outside 0..7
