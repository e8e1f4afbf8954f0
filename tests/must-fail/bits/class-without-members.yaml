# An encoded operand's class is empty.
format: 1
include: [base.inc.yaml]
register_classes:
  None: {members: []}
instructions:
  INC: {size: 1, ins: {r: None}, asm: "inc $r", encoding: {7..3: 1, 2..0: r}}
# expect 7:24: error: 'r' cannot be encoded: its class 'None' has no members
