# Bytes that cannot be this opcode.
format: 1
include: [base.inc.yaml]
instructions:
  A:
    asm: a
    encoding: {opcode: 0x66}
  B:
    asm: b $d
    ins: {d: R}
    encoding: {opcode: 0x51, opcode_reg: d}
  C:
    asm: c
    type: [T_CODE1_IF1]
    encoding: {opcode: 0xa4}
  D:
    asm: d
    encoding: {scheme: vex, opcode: 0x77}
  E:
    asm: e
    type: [T_0F38]
    encoding: {opcode: 1, rex2: required}
# expect 7:24: error: is a prefix or an escape
# expect 11:24: error: needs the low 3 bits
# expect 12:3: error: needs a 'size'
# expect 16:3: error: is in map 0
# expect 22:33: error: REX2 reaches only maps 0 and 1
