# A misspelled type bit.
format: 1
include: [base.inc.yaml]
instructions:
  A:
    asm: a
    type: [T_0F83]
    encoding: {opcode: 1}
# expect 7:12: error: unknown type bit
# expect-also: did you mean
