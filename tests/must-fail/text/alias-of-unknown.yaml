format: 1
include: [base.inc.yaml]
instructions:
  LI: {is: Form, asm: 'li $rd, $imm'}
aliases:
  CLEAR: {asm: "clear $rd", of: LII, with: {imm: 0}}
# expect 6:33: error: 'LII'
# expect-also: did you mean 'LI'
