# A number has more bits than its field.
format: 1
include: [base.inc.yaml]
instructions:
  NOP: {size: 1, asm: nop, encoding: {7..3: 0, 2..0: 0b1000}}
# expect 5:54: error: 0b1000 does not fit a field of 3 bits, which holds 0..7
