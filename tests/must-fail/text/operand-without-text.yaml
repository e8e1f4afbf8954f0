format: 1
include: [base.inc.yaml]
instructions:
  LI: {is: Form, asm: "li $rd"}
# expect 4:23: error: does not give the operand 'imm'
# expect-also: give its type a 'default'
