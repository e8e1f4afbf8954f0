format: 1
include: [base.inc.yaml]
instructions:
  LI: {is: Form, asm: 'li $rd, $imm'}
registers:
  ACC: {number: 4, asm: R1}
register_classes:
  WIDE: {bits: 8, members: [R1, ACC]}
# expect 8:28: error: R1 and ACC of class WIDE are both written 'R1'
