# Slices and their field differ in width.
format: 1
include: [base.inc.yaml]
instructions:
  JUMP: {size: 1, ins: {imm: simm6}, asm: "jump $imm", encoding: {7: 1, 6..0: "imm[5|4:0]"}}
# expect 5:79: error: 'imm[5|4:0]' is 6 bits wide, but its field is 7
