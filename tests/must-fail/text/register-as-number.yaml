format: 1
include: [base.inc.yaml]
instructions:
  LI: {is: Form, asm: "li ${rd:imm2}, $imm"}
# expect 4:23: error: 'rd' cannot be written as 'imm2'
