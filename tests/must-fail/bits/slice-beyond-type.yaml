# A slice names a bit that the operand does not have.
format: 1
include: [base.inc.yaml]
instructions:
  JUMP: {size: 1, ins: {imm: simm6}, asm: "jump $imm", encoding: {7..6: 1, 5..0: "imm[6:1]"}}
# expect 5:82: error: 'imm' has no bit 6: its type 'simm6' has bits 5..0
