format: 1
include: [base.inc.yaml]
instructions:
  LI: {is: Form, asm: 'li $rd, $imm'}
registers:
  ACC: {number: 4}
aliases:
  LA: {asm: "la $imm", of: LI, with: {rd: ACC}}
# expect 8:43: error: ACC is not in GPR
