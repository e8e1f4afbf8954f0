# The slices of an immediate skip a bit.
format: 1
include: [base.inc.yaml]
instructions:
  JUMP: {size: 1, ins: {imm: simm6}, asm: "jump $imm", encoding: {7..6: "imm[5:4]", 5..3: 1, 2..0: "imm[2:0]"}}
# expect 5:73: error: no field holds bit 3 of 'imm'
