# An operand that the bytes would lose.
format: 1
include: [base.inc.yaml]
instructions:
  A:
    asm: a $d, $s, $n
    outs: {d: E}
    ins: {s: E, n: i8}
    encoding: {opcode: 1, reg: d, rm: s}
# expect 8:17: error: no slot of the encoding holds 'n'
