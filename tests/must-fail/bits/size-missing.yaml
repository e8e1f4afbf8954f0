# An encoding has no size.
format: 1
include: [base.inc.yaml]
instructions:
  NOP: {asm: nop, encoding: {7..0: 0}}
# expect 5:3: error: needs a 'size' of 1 to 16 bytes
