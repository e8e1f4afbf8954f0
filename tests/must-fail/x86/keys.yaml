# A misspelled key, and a missing opcode.
format: 1
include: [base.inc.yaml]
instructions:
  A:
    asm: a
    encoding: {opcode: 1, lenght: 128}
  B:
    asm: b
    encoding: {size: 32}
# expect 7:27: error: unknown encoding key 'lenght'
# expect 8:3: error: needs 'opcode'
# expect-also: did you mean
