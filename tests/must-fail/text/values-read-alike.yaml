format: 1
include: [base.inc.yaml]
instructions:
  LI: {is: Form, asm: 'li $rd, $imm'}
operand_types:
  mode: {kind: imm, bits: 2, values: [up, UP]}
# expect 6:43: error: 'up' and 'UP' are read alike
