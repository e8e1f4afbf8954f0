# Carry-less multiplication. The byte picks a half of each source, and may be spelled as in pclmulhqlqdq.
defaults: {let: {vex: [PCLMULQDQ, AVX], vex256: VPCLMULQDQ, evex: [VPCLMULQDQ, AVX512F]}}

instructions:
  PCLMULQDQ: {is: [Sse, Update, NamedImm, Crypto], opcode: 0x44, type: [T_66, T_0F3A], spelled: "pclmul${imm:clmul_halves}dq", features: [PCLMULQDQ]}

  VPCLMULQDQ: {is: [Packed, Binary, NamedImm, Crypto, NoMask], opcode: 0x44, type: [T_66, T_0F3A, T_YMM, T_EVEX], spelled: "vpclmul${imm:clmul_halves}dq"}
