# The low bits of ts_flags belong to the type bits.
format: 1
include: [base.inc.yaml]
instructions:
  A:
    asm: a
    ts_flags: 0x20
    encoding: {opcode: 1}
# expect 7:15: error: which belong to 'type'
