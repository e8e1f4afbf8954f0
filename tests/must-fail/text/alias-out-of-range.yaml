format: 1
include: [base.inc.yaml]
instructions:
  LI: {is: Form, asm: 'li $rd, $imm'}
aliases:
  FILL: {asm: "fill $rd", of: LI, with: {imm: 4}}
# expect 6:47: error: 4 is outside 0..3
