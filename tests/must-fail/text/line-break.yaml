# The parser reads one line. Text that is only printed may have several, and a break at the end is dropped.
format: 1
include: [base.inc.yaml]
instructions:
  LI:   {is: Form, asm: "li $rd,\n$imm"}
  LUI:  {is: Form, asm: "lui $rd, $imm\n", encoding: {7..4: 2}}
  BOTH: {asm: "first\nsecond", flags: [Pseudo]}
aliases:
  TWO: {asm: "one $rd\ntwo $imm", of: LUI}
# expect 5:25: error: asm holds a line break
# expect 9:14: error: asm holds a line break
