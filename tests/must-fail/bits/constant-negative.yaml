# A field's number is negative.
format: 1
include: [base.inc.yaml]
instructions:
  NOP: {size: 1, asm: nop, encoding: {7..0: -1}}
# expect 5:45: error: -1 does not fit a field of 8 bits
