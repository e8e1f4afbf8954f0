# A minus in the text is not the sign of the number after it. Before an unsigned one, that is what is meant.
format: 1
include: [base.inc.yaml]
operand_types:
  simm2: {kind: imm, bits: 2, signed: true}
instructions:
  LD:   {is: Form, asm: ["ld [$rd+$imm]", "ld [$rd-$imm]"], ins: {imm: simm2}}
  DOWN: {is: Form, asm: "down [$rd-$imm]", encoding: {7..4: 2}}
  BACK: {is: Form, asm: "back [$rd-$imm]", encoding: {7..4: 3}, ins: {imm: simm2}, allow: [minus-before-signed]}
aliases:
  GET:  {asm: "get [$rd - $imm]", of: LD}
  TAKE: {asm: "take [$rd - $imm]", of: LD, allow: [minus-before-signed]}
  PRE:  {asm: "pre -$rd, $imm", of: LD}
# expect 7:43: warning: the '-' before the signed 'imm' is not its sign
# expect 11:15: warning: [minus-before-signed]
