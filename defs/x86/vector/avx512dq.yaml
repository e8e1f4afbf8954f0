# What is new in AVX512DQ.
defaults: {let: {evex: AVX512DQ}}

instructions:
  VPMULLQ:  {is: [Packed, Binary, IntProduct, Commutes], opcode: 0x40, type: [T_66, T_0F38, T_YMM, T_MUST_EVEX, T_EW1, T_B64]}
  VPMOVD2M: {is: [Packed, SignsToMask],                  opcode: 0x39, type: [T_F3, T_0F38, T_YMM, T_MUST_EVEX, T_EW0]}
  VPMOVQ2M: {is: [Packed, SignsToMask],                  opcode: 0x39, type: [T_F3, T_0F38, T_YMM, T_MUST_EVEX, T_EW1]}
  VPMOVM2D: {is: [Packed, FromMask],                     opcode: 0x38, type: [T_F3, T_0F38, T_YMM, T_MUST_EVEX, T_EW0]}
  VPMOVM2Q: {is: [Packed, FromMask],                     opcode: 0x38, type: [T_F3, T_0F38, T_YMM, T_MUST_EVEX, T_EW1]}

  VBROADCASTF32X2: {is: [Packed, Splat, Wide], opcode: 0x19, type: [T_66, T_0F38, T_YMM, T_MUST_EVEX, T_EW0, T_N8], width: 64, tuple: T2_32BIT}
  VBROADCASTI32X2: {is: [Packed, Splat],       opcode: 0x59, type: [T_66, T_0F38, T_YMM, T_MUST_EVEX, T_EW0, T_N8], width: 64, tuple: T2_32BIT}

  VBROADCASTF64X2: {is: [Packed, Unary, MemoryOnly, Block64x2], opcode: 0x1A, type: [T_66, T_0F38, T_YMM, T_MUST_EVEX, T_EW1, T_N16]}
  VBROADCASTI64X2: {is: [Packed, Unary, MemoryOnly, Block64x2], opcode: 0x5A, type: [T_66, T_0F38, T_YMM, T_MUST_EVEX, T_EW1, T_N16]}
  VBROADCASTF32X8: {is: [Packed, Unary, MemoryOnly, Block32x8], opcode: 0x1B, type: [T_66, T_0F38, T_YMM, T_MUST_EVEX, T_EW0, T_N32]}
  VBROADCASTI32X8: {is: [Packed, Unary, MemoryOnly, Block32x8], opcode: 0x5B, type: [T_66, T_0F38, T_YMM, T_MUST_EVEX, T_EW0, T_N32]}
  VINSERTF64X2:    {is: [Packed, Binary, Imm, Block64x2],       opcode: 0x18, type: [T_66, T_0F3A, T_YMM, T_MUST_EVEX, T_EW1, T_N16]}
  VINSERTI64X2:    {is: [Packed, Binary, Imm, Block64x2],       opcode: 0x38, type: [T_66, T_0F3A, T_YMM, T_MUST_EVEX, T_EW1, T_N16]}
  VINSERTF32X8:    {is: [Packed, Binary, Imm, Block32x8],       opcode: 0x1A, type: [T_66, T_0F3A, T_YMM, T_MUST_EVEX, T_EW0, T_N32]}
  VINSERTI32X8:    {is: [Packed, Binary, Imm, Block32x8],       opcode: 0x3A, type: [T_66, T_0F3A, T_YMM, T_MUST_EVEX, T_EW0, T_N32]}
  VEXTRACTF64X2:   {is: [Packed, Output, Imm, Block64x2],       opcode: 0x19, type: [T_66, T_0F3A, T_YMM, T_MUST_EVEX, T_EW1, T_N16, T_M_K]}
  VEXTRACTI64X2:   {is: [Packed, Output, Imm, Block64x2],       opcode: 0x39, type: [T_66, T_0F3A, T_YMM, T_MUST_EVEX, T_EW1, T_N16, T_M_K]}
  VEXTRACTF32X8:   {is: [Packed, Output, Imm, Block32x8],       opcode: 0x1B, type: [T_66, T_0F3A, T_YMM, T_MUST_EVEX, T_EW0, T_N32, T_M_K]}
  VEXTRACTI32X8:   {is: [Packed, Output, Imm, Block32x8],       opcode: 0x3B, type: [T_66, T_0F3A, T_YMM, T_MUST_EVEX, T_EW0, T_N32, T_M_K]}

  VRANGEPS:   {is: [Packed, Binary, Imm, FloatAdd], opcode: 0x50, type: [T_66, T_0F3A, T_YMM, T_MUST_EVEX, T_EW0, T_B32, T_SAE_Z]}
  VRANGEPD:   {is: [Packed, Binary, Imm, FloatAdd], opcode: 0x50, type: [T_66, T_0F3A, T_YMM, T_MUST_EVEX, T_EW1, T_B64, T_SAE_Z]}
  VREDUCEPS:  {is: [Packed, Unary, Imm, Convert],   opcode: 0x56, type: [T_66, T_0F3A, T_YMM, T_MUST_EVEX, T_EW0, T_B32, T_SAE_Z]}
  VREDUCEPD:  {is: [Packed, Unary, Imm, Convert],   opcode: 0x56, type: [T_66, T_0F3A, T_YMM, T_MUST_EVEX, T_EW1, T_B64, T_SAE_Z]}
  VFPCLASSPS: {is: [Packed, Classify, Denormals],   opcode: 0x66, type: [T_66, T_0F3A, T_YMM, T_MUST_EVEX, T_EW0, T_B32]}
  VFPCLASSPD: {is: [Packed, Classify, Denormals],   opcode: 0x66, type: [T_66, T_0F3A, T_YMM, T_MUST_EVEX, T_EW1, T_B64]}

  VRANGESS:   {is: [Scalar, Binary, Imm, FloatAdd], opcode: 0x51, type: [T_66, T_0F3A, T_MUST_EVEX, T_EW0, T_N4, T_SAE_X], width: 32}
  VRANGESD:   {is: [Scalar, Binary, Imm, FloatAdd], opcode: 0x51, type: [T_66, T_0F3A, T_MUST_EVEX, T_EW1, T_N8, T_SAE_X], width: 64}
  VREDUCESS:  {is: [Scalar, Binary, Imm, Convert],  opcode: 0x57, type: [T_66, T_0F3A, T_MUST_EVEX, T_EW0, T_N4, T_SAE_X], width: 32}
  VREDUCESD:  {is: [Scalar, Binary, Imm, Convert],  opcode: 0x57, type: [T_66, T_0F3A, T_MUST_EVEX, T_EW1, T_N8, T_SAE_X], width: 64}
  VFPCLASSSS: {is: [Scalar, Classify, Denormals],   opcode: 0x67, type: [T_66, T_0F3A, T_MUST_EVEX, T_EW0, T_N4],          width: 32}
  VFPCLASSSD: {is: [Scalar, Classify, Denormals],   opcode: 0x67, type: [T_66, T_0F3A, T_MUST_EVEX, T_EW1, T_N8],          width: 64}

  VCVTQQ2PD:   {is: [Packed, Unary, Convert],         opcode: 0xE6, type: [T_F3, T_0F, T_YMM, T_MUST_EVEX, T_EW1, T_B64, T_ER_Z]}
  VCVTUQQ2PD:  {is: [Packed, Unary, Convert],         opcode: 0x7A, type: [T_F3, T_0F, T_YMM, T_MUST_EVEX, T_EW1, T_B64, T_ER_Z]}
  VCVTQQ2PS:   {is: [Packed, Unary, ToHalf, Convert], opcode: 0x5B, type: [T_0F, T_YMM, T_MUST_EVEX, T_EW1, T_B64, T_ER_Z]}
  VCVTUQQ2PS:  {is: [Packed, Unary, ToHalf, Convert], opcode: 0x7A, type: [T_F2, T_0F, T_YMM, T_MUST_EVEX, T_EW1, T_B64, T_ER_Z]}
  VCVTPD2QQ:   {is: [Packed, Unary, Convert],         opcode: 0x7B, type: [T_66, T_0F, T_YMM, T_MUST_EVEX, T_EW1, T_B64, T_ER_Z]}
  VCVTPD2UQQ:  {is: [Packed, Unary, Convert],         opcode: 0x79, type: [T_66, T_0F, T_YMM, T_MUST_EVEX, T_EW1, T_B64, T_ER_Z]}
  VCVTTPD2QQ:  {is: [Packed, Unary, Convert],         opcode: 0x7A, type: [T_66, T_0F, T_YMM, T_MUST_EVEX, T_EW1, T_B64, T_SAE_Z]}
  VCVTTPD2UQQ: {is: [Packed, Unary, Convert],         opcode: 0x78, type: [T_66, T_0F, T_YMM, T_MUST_EVEX, T_EW1, T_B64, T_SAE_Z]}
  VCVTPS2QQ:   {is: [Packed, Unary, Half, Convert],   opcode: 0x7B, type: [T_66, T_0F, T_YMM, T_MUST_EVEX, T_EW0, T_B32, T_N8, T_N_VL, T_ER_Y]}
  VCVTPS2UQQ:  {is: [Packed, Unary, Half, Convert],   opcode: 0x79, type: [T_66, T_0F, T_YMM, T_MUST_EVEX, T_EW0, T_B32, T_N8, T_N_VL, T_ER_Y]}
  VCVTTPS2QQ:  {is: [Packed, Unary, Half, Convert],   opcode: 0x7A, type: [T_66, T_0F, T_YMM, T_MUST_EVEX, T_EW0, T_B32, T_N8, T_N_VL, T_SAE_Y]}
  VCVTTPS2UQQ: {is: [Packed, Unary, Half, Convert],   opcode: 0x78, type: [T_66, T_0F, T_YMM, T_MUST_EVEX, T_EW0, T_B32, T_N8, T_N_VL, T_SAE_Y]}
