format: 1
include: [base.inc.yaml]
instructions:
  LI: {is: Form, asm: "li\x02 $rd, $imm"}
# expect 4:23: error: control character 0x02
