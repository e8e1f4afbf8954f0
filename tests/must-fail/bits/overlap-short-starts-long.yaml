# A short instruction is the first byte of a longer big-endian one.
format: 1
include: [base.inc.yaml]
target: {endian: big}
instructions:
  LONG: {size: 2, ins: {imm: uimm4}, asm: "long $imm", encoding: {15..12: 7, 11..8: imm, 7..0: 0xff}}
  SHORT: {size: 1, asm: short, encoding: {7..0: 0x72}}
# expect 7:3: error: 'SHORT' matches the start of the longer 'LONG', as in the word 0x72ff (bytes 72 ff)
