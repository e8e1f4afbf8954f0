# AES, and VAES for its wider forms.
templates:
  # A round on each 128-bit lane.
  AesRound: {is: [Binary, NoMask, Crypto], let: {vex: [AES, AVX], vex256: VAES, evex: [VAES, AVX512F]}}

instructions:
  AESENC:          {is: [Sse, Update, Crypto],     opcode: 0xDC, type: [T_66, T_0F38], features: [AES]}
  AESENCLAST:      {is: [Sse, Update, Crypto],     opcode: 0xDD, type: [T_66, T_0F38], features: [AES]}
  AESDEC:          {is: [Sse, Update, Crypto],     opcode: 0xDE, type: [T_66, T_0F38], features: [AES]}
  AESDECLAST:      {is: [Sse, Update, Crypto],     opcode: 0xDF, type: [T_66, T_0F38], features: [AES]}
  AESIMC:          {is: [Sse, Unary, Crypto],      opcode: 0xDB, type: [T_66, T_0F38], features: [AES]}
  AESKEYGENASSIST: {is: [Sse, Unary, Imm, Crypto], opcode: 0xDF, type: [T_66, T_0F3A], features: [AES]}

  VAESENC:          {is: [Packed, AesRound],           opcode: 0xDC, type: [T_66, T_0F38, T_YMM, T_EVEX]}
  VAESENCLAST:      {is: [Packed, AesRound],           opcode: 0xDD, type: [T_66, T_0F38, T_YMM, T_EVEX]}
  VAESDEC:          {is: [Packed, AesRound],           opcode: 0xDE, type: [T_66, T_0F38, T_YMM, T_EVEX]}
  VAESDECLAST:      {is: [Packed, AesRound],           opcode: 0xDF, type: [T_66, T_0F38, T_YMM, T_EVEX]}
  VAESIMC:          {is: [Packed, Unary, Crypto],      opcode: 0xDB, type: [T_66, T_0F38], vex: [AES, AVX]}
  VAESKEYGENASSIST: {is: [Packed, Unary, Imm, Crypto], opcode: 0xDF, type: [T_66, T_0F3A], vex: [AES, AVX]}
