format: 1
include: [base.inc.yaml]
instructions:
  LI: {is: Form}
# expect 4:3: error: has an encoding, so it needs 'asm'
