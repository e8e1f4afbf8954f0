format: 1
include: [base.inc.yaml]
instructions:
  LI: {is: Form, asm: "li $rd, $im"}
# expect 4:23: error: 'im'
# expect-also: did you mean 'imm'
