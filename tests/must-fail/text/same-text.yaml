format: 1
include: [base.inc.yaml]
instructions:
  LI:  {is: Form, asm: "li $rd, $imm"}
  LUI: {is: Form, asm: "li $rd, $imm", encoding: {7..4: 2}}
# expect 5:3: warning: 'LUI' is written just as 'LI' is
