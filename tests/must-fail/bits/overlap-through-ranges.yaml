# Two ranges have one value in common.
format: 1
include: [base.inc.yaml]
operand_types:
  small: {kind: imm, bits: 32, max: 0x12345678}
  large: {kind: imm, bits: 32, min: 0x12345678}
instructions:
  SMALL: {size: 5, ins: {imm: small}, asm: "small $imm", encoding: {39..8: imm, 7..0: 1}}
  LARGE: {size: 5, ins: {imm: large}, asm: "large $imm", encoding: {39..8: imm, 7..0: 1}}
# expect 9:3: error: both match the word 0x1234567801
