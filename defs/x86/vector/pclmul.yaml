# Carry-less multiplication. The byte picks a half of each source, and may be spelled as in pclmulhqlqdq.
defaults: {let: {vex: [PCLMULQDQ, AVX], vex256: VPCLMULQDQ, evex: [VPCLMULQDQ, AVX512F]}}

templates:
  Carryless: {is: [NamedImm, NoMask, Crypto], params: [stem], spelled: "$(stem)${imm:clmul_halves}dq"}

instructions:
  PCLMULQDQ:  {is: [Sse, Update, Carryless],    opcode: 0x44, type: [T_66, T_0F3A],                stem: pclmul,  features: [PCLMULQDQ]}
  VPCLMULQDQ: {is: [Packed, Binary, Carryless], opcode: 0x44, type: [T_66, T_0F3A, T_YMM, T_EVEX], stem: vpclmul}
