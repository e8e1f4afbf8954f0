# Arithmetic in GF(2^8).
defaults: {let: {vex: [GFNI, AVX], evex: [GFNI, AVX512F]}}

instructions:
  GF2P8MULB:        {is: [Sse, Update, Crypto, Commutes], opcode: 0xCF, type: [T_66, T_0F38], features: [GFNI]}
  GF2P8AFFINEQB:    {is: [Sse, Update, Imm, Crypto],      opcode: 0xCE, type: [T_66, T_0F3A], features: [GFNI]}
  GF2P8AFFINEINVQB: {is: [Sse, Update, Imm, Crypto],      opcode: 0xCF, type: [T_66, T_0F3A], features: [GFNI]}

  VGF2P8MULB:        {is: [Packed, Binary, Crypto, Commutes], opcode: 0xCF, type: [T_66, T_0F38, T_W0, T_YMM, T_EVEX, T_EW0]}
  VGF2P8AFFINEQB:    {is: [Packed, Binary, Imm, Crypto],      opcode: 0xCE, type: [T_66, T_0F3A, T_W1, T_YMM, T_EVEX, T_EW1, T_B64]}
  VGF2P8AFFINEINVQB: {is: [Packed, Binary, Imm, Crypto],      opcode: 0xCF, type: [T_66, T_0F3A, T_W1, T_YMM, T_EVEX, T_EW1, T_B64]}
