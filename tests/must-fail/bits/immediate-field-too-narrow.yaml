# A field has no room for its immediate's high bits.
format: 1
include: [base.inc.yaml]
instructions:
  JUMP: {size: 1, ins: {imm: simm6}, asm: "jump $imm", encoding: {7..4: 1, 3..0: imm}}
# expect 5:82: error: no field holds bits 5..4 of 'imm'
# expect-also: its type 'simm6' has 6 bits
