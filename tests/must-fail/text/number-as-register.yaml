format: 1
include: [base.inc.yaml]
instructions:
  LI: {is: Form, asm: "li $rd, ${imm:GPR}"}
# expect 4:23: error: 'imm' cannot be written as 'GPR'
