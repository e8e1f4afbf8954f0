format: 1
include: [base.inc.yaml]
instructions:
  LI: {is: Form, asm: 'li $rd, $imm'}
aliases:
  SELF: {asm: "self $rd", of: LI, with: {imm: rd}}
# expect 6:47: error: can never equal 'rd'
