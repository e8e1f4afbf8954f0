# What is new in AVX512BW.
defaults: {let: {evex: AVX512BW}}

instructions:
  VMOVDQU8:  {is: [Packed, Transfer, WholeCopy], opcode: 0x6F, store: 0x7F, type: [T_F2, T_0F, T_YMM, T_MUST_EVEX, T_EW0, T_M_K]}
  VMOVDQU16: {is: [Packed, Transfer, WholeCopy], opcode: 0x6F, store: 0x7F, type: [T_F2, T_0F, T_YMM, T_MUST_EVEX, T_EW1, T_M_K]}

  VPCMPB:    {is: [Packed, SignedCompare],            opcode: 0x3F, type: [T_66, T_0F3A, T_YMM, T_MUST_EVEX, T_EW0], data: b}
  VPCMPW:    {is: [Packed, SignedCompare],            opcode: 0x3F, type: [T_66, T_0F3A, T_YMM, T_MUST_EVEX, T_EW1], data: w}
  VPCMPUB:   {is: [Packed, UnsignedCompare],          opcode: 0x3E, type: [T_66, T_0F3A, T_YMM, T_MUST_EVEX, T_EW0], data: ub}
  VPCMPUW:   {is: [Packed, UnsignedCompare],          opcode: 0x3E, type: [T_66, T_0F3A, T_YMM, T_MUST_EVEX, T_EW1], data: uw}
  VPTESTMB:  {is: [Packed, Binary, ToMask, Commutes], opcode: 0x26, type: [T_66, T_0F38, T_YMM, T_MUST_EVEX, T_EW0]}
  VPTESTMW:  {is: [Packed, Binary, ToMask, Commutes], opcode: 0x26, type: [T_66, T_0F38, T_YMM, T_MUST_EVEX, T_EW1]}
  VPTESTNMB: {is: [Packed, Binary, ToMask, Commutes], opcode: 0x26, type: [T_F3, T_0F38, T_YMM, T_MUST_EVEX, T_EW0]}
  VPTESTNMW: {is: [Packed, Binary, ToMask, Commutes], opcode: 0x26, type: [T_F3, T_0F38, T_YMM, T_MUST_EVEX, T_EW1]}
  VPMOVB2M:  {is: [Packed, SignsToMask],              opcode: 0x29, type: [T_F3, T_0F38, T_YMM, T_MUST_EVEX, T_EW0]}
  VPMOVW2M:  {is: [Packed, SignsToMask],              opcode: 0x29, type: [T_F3, T_0F38, T_YMM, T_MUST_EVEX, T_EW1]}
  VPMOVM2B:  {is: [Packed, FromMask],                 opcode: 0x28, type: [T_F3, T_0F38, T_YMM, T_MUST_EVEX, T_EW0]}
  VPMOVM2W:  {is: [Packed, FromMask],                 opcode: 0x28, type: [T_F3, T_0F38, T_YMM, T_MUST_EVEX, T_EW1]}

  VPSLLVW:      {is: [Packed, Binary],                  opcode: 0x12, type: [T_66, T_0F38, T_YMM, T_MUST_EVEX, T_EW1]}
  VPSRLVW:      {is: [Packed, Binary],                  opcode: 0x10, type: [T_66, T_0F38, T_YMM, T_MUST_EVEX, T_EW1]}
  VPSRAVW:      {is: [Packed, Binary],                  opcode: 0x11, type: [T_66, T_0F38, T_YMM, T_MUST_EVEX, T_EW1]}
  VDBPSADBW:    {is: [Packed, Binary, Imm, IntProduct], opcode: 0x42, type: [T_66, T_0F3A, T_YMM, T_MUST_EVEX, T_EW0]}
  VPBLENDMB:    {is: [Packed, Binary, NoMerge],         opcode: 0x66, type: [T_66, T_0F38, T_YMM, T_MUST_EVEX, T_EW0]}
  VPBLENDMW:    {is: [Packed, Binary, NoMerge],         opcode: 0x66, type: [T_66, T_0F38, T_YMM, T_MUST_EVEX, T_EW1]}
  VPERMW:       {is: [Packed, Binary, Shuffle],         opcode: 0x8D, type: [T_66, T_0F38, T_YMM, T_MUST_EVEX, T_EW1]}
  VPERMI2W:     {is: [Packed, Ternary, Shuffle],        opcode: 0x75, type: [T_66, T_0F38, T_YMM, T_MUST_EVEX, T_EW1]}
  VPERMT2W:     {is: [Packed, Ternary, Shuffle],        opcode: 0x7D, type: [T_66, T_0F38, T_YMM, T_MUST_EVEX, T_EW1]}
  VPBROADCASTB: {is: [Packed, Splat, RegisterOnly],     opcode: 0x7A, type: [T_66, T_0F38, T_YMM, T_MUST_EVEX, T_EW0], rm: r32}
  VPBROADCASTW: {is: [Packed, Splat, RegisterOnly],     opcode: 0x7B, type: [T_66, T_0F38, T_YMM, T_MUST_EVEX, T_EW0], rm: r32}

  VPMOVWB:   {is: [Packed, Output, Half, Shuffle], opcode: 0x30, type: [T_F3, T_0F38, T_YMM, T_MUST_EVEX, T_EW0, T_N8, T_N_VL, T_M_K]}
  VPMOVSWB:  {is: [Packed, Output, Half, Shuffle], opcode: 0x20, type: [T_F3, T_0F38, T_YMM, T_MUST_EVEX, T_EW0, T_N8, T_N_VL, T_M_K]}
  VPMOVUSWB: {is: [Packed, Output, Half, Shuffle], opcode: 0x10, type: [T_F3, T_0F38, T_YMM, T_MUST_EVEX, T_EW0, T_N8, T_N_VL, T_M_K]}
