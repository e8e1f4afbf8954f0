# What is new in AVX2, with the EVEX forms that AVX-512 gave it. The gathers have a file of their own.
defaults: {let: {vex: AVX2}}

instructions:
  VPBROADCASTB: {is: [Packed, Splat], opcode: 0x78, type: [T_66, T_0F38, T_W0, T_YMM, T_EVEX, T_EW0, T_N1], width: 8,  evex: AVX512BW}
  VPBROADCASTW: {is: [Packed, Splat], opcode: 0x79, type: [T_66, T_0F38, T_W0, T_YMM, T_EVEX, T_EW0, T_N2], width: 16, evex: AVX512BW}
  VPBROADCASTD: {is: [Packed, Splat], opcode: 0x58, type: [T_66, T_0F38, T_W0, T_YMM, T_EVEX, T_EW0, T_N4], width: 32}
  VPBROADCASTQ: {is: [Packed, Splat], opcode: 0x59, type: [T_66, T_0F38, T_W0, T_YMM, T_EVEX, T_EW1, T_N8], width: 64}

  VPERM2I128:     {is: [Packed, Binary, Imm, Shuffle],               opcode: 0x46, type: [T_66, T_0F3A, T_W0, T_YMM, T_L1]}
  VINSERTI128:    {is: [Packed, Binary, Half, Imm, Shuffle],         opcode: 0x38, type: [T_66, T_0F3A, T_W0, T_YMM, T_L1]}
  VEXTRACTI128:   {is: [Packed, Output, Half, Imm, Shuffle],         opcode: 0x39, type: [T_66, T_0F3A, T_W0, T_YMM, T_L1]}
  VBROADCASTI128: {is: [Packed, Unary, Half, MemoryOnly, PlainLoad], opcode: 0x5A, type: [T_66, T_0F38, T_W0, T_YMM, T_L1]}

  VPERMD:   {is: [Packed, Binary, Wide, Shuffle],     opcode: 0x36, type: [T_66, T_0F38, T_W0, T_YMM, T_EVEX, T_EW0, T_B32]}
  VPERMPS:  {is: [Packed, Binary, Wide, Shuffle],     opcode: 0x16, type: [T_66, T_0F38, T_W0, T_YMM, T_EVEX, T_EW0, T_B32]}
  VPERMQ:   {is: [Packed, Unary, Wide, Imm, Shuffle], opcode: 0x00, type: [T_66, T_0F3A, T_W1, T_YMM, T_EVEX, T_EW1, T_B64]}
  VPERMPD:  {is: [Packed, Unary, Wide, Imm, Shuffle], opcode: 0x01, type: [T_66, T_0F3A, T_W1, T_YMM, T_EVEX, T_EW1, T_B64]}
  VPBLENDD: {is: [Packed, Binary, Imm],               opcode: 0x02, type: [T_66, T_0F3A, T_W0, T_YMM]}

  VPSLLVD: {is: [Packed, Binary], opcode: 0x47, type: [T_66, T_0F38, T_W0, T_YMM, T_EVEX, T_EW0, T_B32]}
  VPSLLVQ: {is: [Packed, Binary], opcode: 0x47, type: [T_66, T_0F38, T_W1, T_YMM, T_EVEX, T_EW1, T_B64]}
  VPSRLVD: {is: [Packed, Binary], opcode: 0x45, type: [T_66, T_0F38, T_W0, T_YMM, T_EVEX, T_EW0, T_B32]}
  VPSRLVQ: {is: [Packed, Binary], opcode: 0x45, type: [T_66, T_0F38, T_W1, T_YMM, T_EVEX, T_EW1, T_B64]}
  VPSRAVD: {is: [Packed, Binary], opcode: 0x46, type: [T_66, T_0F38, T_W0, T_YMM, T_EVEX, T_EW0, T_B32]}

  VPMASKMOVD:
            - {is: [Packed, Binary, MemoryOnly], opcode: 0x8C, type: [T_66, T_0F38, T_W0, T_YMM]}
            - {is: [Packed, SignMaskedStore],    opcode: 0x8E, type: [T_66, T_0F38, T_W0, T_YMM]}
  VPMASKMOVQ:
            - {is: [Packed, Binary, MemoryOnly], opcode: 0x8C, type: [T_66, T_0F38, T_W1, T_YMM]}
            - {is: [Packed, SignMaskedStore],    opcode: 0x8E, type: [T_66, T_0F38, T_W1, T_YMM]}
