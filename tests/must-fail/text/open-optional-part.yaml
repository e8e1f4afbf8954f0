format: 1
include: [base.inc.yaml]
instructions:
  LI: {is: Form, asm: "li $rd, $imm$[ now"}
# expect 4:23: error: '$[' has no '$]'
