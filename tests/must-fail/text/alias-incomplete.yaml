format: 1
include: [base.inc.yaml]
instructions:
  LI: {is: Form, asm: 'li $rd, $imm'}
aliases:
  CLEAR: {asm: "clear $rd", of: LI}
# expect 6:16: error: does not give the operand 'imm'
# expect-also: under 'with'
