# A member of an encoded class has no number.
format: 1
include: [base.inc.yaml]
registers:
  PC: {}
register_classes:
  Pointer: {members: [R6, PC]}
instructions:
  PUSH: {size: 1, ins: {r: Pointer}, asm: "push $r", encoding: {7..3: 1, 2..0: r}}
# expect 9:80: error: 'PC' of its class 'Pointer' has no 'number'
