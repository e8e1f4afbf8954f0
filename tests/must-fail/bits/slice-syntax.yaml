# A slice is written like a field's range.
format: 1
include: [base.inc.yaml]
instructions:
  JUMP: {size: 1, ins: {imm: simm6}, asm: "jump $imm", encoding: {7..6: 1, 5..0: "imm[5..0]"}}
# expect 5:82: error: cannot read the slices of 'imm[5..0]'
# expect-also: imm[12|10:5]
