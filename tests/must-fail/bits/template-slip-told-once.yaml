# A template's faulty field is reported once for all its instructions.
format: 1
include: [base.inc.yaml]
templates:
  Plain: {params: [code], size: 2, asm: $(mnemonic), encoding: {15..8: $(code), 7..0: 0x100}}
instructions:
  OP$(n): {for: {n: [0..99]}, is: Plain, code: $(n)}
# expect 5:87: error: 0x100 does not fit a field of 8 bits
