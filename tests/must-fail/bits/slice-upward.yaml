# A slice names its low bit first.
format: 1
include: [base.inc.yaml]
instructions:
  JUMP: {size: 1, ins: {imm: simm6}, asm: "jump $imm", encoding: {7..6: 1, 5..0: "imm[0:5]"}}
# expect 5:82: error: a slice names its high bit first: write 5:0
