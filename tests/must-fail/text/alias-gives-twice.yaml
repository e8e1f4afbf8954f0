format: 1
include: [base.inc.yaml]
instructions:
  LI: {is: Form, asm: 'li $rd, $imm'}
aliases:
  CLEAR: {asm: "clear $rd, $imm", of: LI, with: {imm: 0}}
# expect 6:55: error: given both here and by the text
