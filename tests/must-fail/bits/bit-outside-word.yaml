# A range starts above the word's highest bit.
format: 1
include: [base.inc.yaml]
instructions:
  NOP: {size: 1, asm: nop, encoding: {8..0: 0}}
# expect 5:39: error: bit 8 is outside a word of 8 bits
