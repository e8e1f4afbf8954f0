format: 1
include: [base.inc.yaml]
instructions:
  LI: {is: Form, asm: "li $rd, ${imm:imm3}"}
# expect 4:23: error: 'imm3'
# expect-also: did you mean 'imm2'
