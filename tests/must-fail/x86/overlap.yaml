# Forms that match the same bytes, through a W that is ignored, a register in the opcode, and a digit.
format: 1
include: [base.inc.yaml]
instructions:
  NARROW:
    asm: narrow
    encoding: {opcode: 0xcf}
  WIDE:
    asm: wide
    encoding: {opcode: 0xcf, size: 64}
  SWAP:
    asm: swap $d
    ins: {d: E}
    encoding: {opcode: 0x90, size: 32, opcode_reg: d}
  IDLE:
    asm: idle
    encoding: {opcode: 0x93}
  ANY:
    asm: any $d, $s
    outs: {d: Z}
    ins: {s: Z}
    type: [T_0F, T_EVEX, T_YMM, T_66, T_EW1]
    encoding: {scheme: evex, opcode: 114, length: 512, reg: d, rm: s}
  DIGIT:
    asm: digit $s
    ins: {s: Z}
    type: [T_0F, T_EVEX, T_YMM, T_66]
    encoding: {scheme: evex, opcode: 114, length: 512, reg: 6, rm: s}
# expect 8:3: error: 'NARROW' and 'WIDE' both match the bytes 48 cf
# expect 15:3: error: 'SWAP' and 'IDLE' both match the bytes 93
# expect 24:3: error: 'ANY' and 'DIGIT' both match the bytes 62 f1 fd 48 72 f0
# expect-also: 'NARROW' is defined here
