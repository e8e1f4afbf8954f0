format: 1
include: [base.inc.yaml]
instructions:
  LI: {is: Form, asm: "li ${rd}h, $imm"}
# expect 4:23: error: 'h' follows the register 'rd' directly
