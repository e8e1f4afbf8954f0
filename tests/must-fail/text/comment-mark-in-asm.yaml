format: 1
include: [base.inc.yaml]
instructions:
  LI: {is: Form, asm: "li $rd # $imm"}
# expect 4:23: error: would start a comment
