# Aliases that an instruction or another alias always beats, beside some that win for some text or features.
format: 1
include: [base.inc.yaml]
features: {MORE: {}}
instructions:
  LI:   {is: Form, asm: ["li $rd, $imm", "set $rd, $imm"]}
  LUI:  {is: Form, asm: "lui $rd, $imm", encoding: {7..4: 2}}
  NEW:  {is: Form, asm: "new $rd, $imm", encoding: {7..4: 3}, features: [MORE]}
  LONG: {is: Form, asm: "long $rd, $imm", size: 2, encoding: {15..8: 0, 7..4: 4}}
  SWAP: {asm: "swap $a, $b", ins: {a: GPR, b: GPR}, distinct: [[a, b]], size: 1, encoding: {7..4: 5, 3..2: a, 1..0: b}}
  OR:   {asm: "or $a, $b", ins: {a: GPR, b: GPR}, size: 1, encoding: {7..4: 6, 3..2: a, 1..0: b}}
aliases:
  SET:      {asm: "SET $rd,$imm", of: LUI}
  ZERO:     {asm: "zero $rd", of: LI, with: {imm: 0}}
  ZERO_TOO: {asm: "zero $a", of: OR, with: {b: R0}}
  ONE_LONG: {asm: "one $rd", of: LONG, with: {imm: 1}}
  ONE:      {asm: "one $rd", of: LI, with: {imm: 1}}
  ALLOWED:  {asm: "li $rd, $imm", of: LUI, allow: [same-text]}
  OLD:      {asm: "new $rd, $imm", of: LI}
  SHORTER:  {asm: "long $rd, $imm", of: LI}
  SELF:     {asm: "swap $a, $b", of: OR}
  OTHER:    {asm: "li $a, $b", of: OR}
# expect 13:19: warning: the alias 'SET' is written just as 'LI' is
# expect 15:19: warning: the alias 'ZERO_TOO' is written just as 'ZERO' is
# expect 16:19: warning: the alias 'ONE_LONG' is written just as 'ONE' is
