# A word has more than 16 bytes.
format: 1
include: [base.inc.yaml]
instructions:
  NOP: {size: 17, asm: nop, encoding: {135..0: 0}}
# expect 5:15: error: needs a 'size' of 1 to 16 bytes
