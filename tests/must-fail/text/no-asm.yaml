format: 1
include: [base.inc.yaml]
instructions:
  LI: {is: Form}
# expect base.inc.yaml:10:64: error: has an encoding, so it needs 'asm'
