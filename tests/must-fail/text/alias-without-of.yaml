format: 1
include: [base.inc.yaml]
instructions:
  LI: {is: Form, asm: 'li $rd, $imm'}
aliases:
  CLEAR: {asm: "clear $rd"}
# expect 6:3: error: needs 'of'
