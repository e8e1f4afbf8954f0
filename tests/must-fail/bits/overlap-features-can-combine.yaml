# Different features do not keep instructions apart unless they exclude each other.
format: 1
include: [base.inc.yaml]
instructions:
  FIRST: {size: 1, asm: first, features: [A], encoding: {7..0: 1}}
  SECOND: {size: 1, asm: second, features: [B], encoding: {7..0: 1}}
# expect 6:3: error: 'SECOND' and 'FIRST' both match the word 0x01
