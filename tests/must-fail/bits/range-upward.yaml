# A range is copied from a manual that numbers bits from the top.
format: 1
include: [base.inc.yaml]
instructions:
  SYNC: {size: 4, asm: sync, encoding: {0..5: 31, 25..0: 0}}
# expect 5:41: error: bit range 0..5 runs upward
# expect-also: the high bit comes first: 5..0
# expect-also: numbers from the top of the 32-bit word, write 31..26
