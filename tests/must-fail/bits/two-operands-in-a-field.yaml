# A field names two operands.
format: 1
include: [base.inc.yaml]
instructions:
  MOV: {size: 1, ins: {a: GPR, b: GPR}, asm: "mov $a, $b", encoding: {7..6: 1, 5..0: a b}}
# expect 5:86: error: a field holds one number or one operand
