format: 1
include: [base.inc.yaml]
instructions:
  LI: {is: Form, asm: ["li $rd, $imm", "load $imm"]}
# expect 4:40: error: does not give the operand 'rd'
