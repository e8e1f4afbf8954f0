# AVX512_BF16 and AVX-NE-CONVERT, which share an instruction. None of these heeds MXCSR.
defaults: {let: {vex: AVX_NE_CONVERT, evex: AVX512_BF16}}

instructions:
  VDPBF16PS:      {is: [Packed, Ternary, QuietMultiply],               opcode: 0x52, type: [T_F3, T_0F38, T_YMM, T_MUST_EVEX, T_EW0, T_B32]}
  VCVTNE2PS2BF16: {is: [Packed, Binary, QuietConvert],                 opcode: 0x72, type: [T_F2, T_0F38, T_YMM, T_MUST_EVEX, T_EW0, T_B32]}
  VCVTNEPS2BF16:  {is: [Packed, Unary, ToHalf, QuietConvert, LateVex], opcode: 0x72, type: [T_F3, T_0F38, T_W0, T_YMM, T_EVEX, T_EW0, T_B32]}

  VBCSTNEBF162PS: {is: [Packed, Unary, MemoryOnly, QuietConvert], opcode: 0xB1, type: [T_F3, T_0F38, T_W0, T_YMM], width: 16}
  VBCSTNESH2PS:   {is: [Packed, Unary, MemoryOnly, QuietConvert], opcode: 0xB1, type: [T_66, T_0F38, T_W0, T_YMM], width: 16}
  VCVTNEEBF162PS: {is: [Packed, Unary, MemoryOnly, QuietConvert], opcode: 0xB0, type: [T_F3, T_0F38, T_W0, T_YMM]}
  VCVTNEOBF162PS: {is: [Packed, Unary, MemoryOnly, QuietConvert], opcode: 0xB0, type: [T_F2, T_0F38, T_W0, T_YMM]}
  VCVTNEEPH2PS:   {is: [Packed, Unary, MemoryOnly, QuietConvert], opcode: 0xB0, type: [T_66, T_0F38, T_W0, T_YMM]}
  VCVTNEOPH2PS:   {is: [Packed, Unary, MemoryOnly, QuietConvert], opcode: 0xB0, type: [T_0F38, T_W0, T_YMM]}
