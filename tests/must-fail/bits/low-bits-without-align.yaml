# The encoding drops low bits that the type does not promise to be zero.
format: 1
include: [base.inc.yaml]
instructions:
  JUMP: {size: 1, ins: {imm: simm6}, asm: "jump $imm", encoding: {7..4: 1, 3..0: "imm[5:2]"}}
# expect 5:82: error: no field holds bits 1..0 of 'imm'
# expect-also: give the type 'align: 4'
