format: 1
include: [base.inc.yaml]
instructions:
  LI: {is: Form, asm: []}
# expect 4:23: error: asm is an empty list
