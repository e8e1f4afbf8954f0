# Double shifts, and compress and expand on bytes and words.
defaults: {let: {evex: AVX512_VBMI2}}

instructions:
  VPSHLDW:  {is: [Packed, Binary, Imm], opcode: 0x70, type: [T_66, T_0F3A, T_YMM, T_MUST_EVEX, T_EW1]}
  VPSHLDD:  {is: [Packed, Binary, Imm], opcode: 0x71, type: [T_66, T_0F3A, T_YMM, T_MUST_EVEX, T_EW0, T_B32]}
  VPSHLDQ:  {is: [Packed, Binary, Imm], opcode: 0x71, type: [T_66, T_0F3A, T_YMM, T_MUST_EVEX, T_EW1, T_B64]}
  VPSHRDW:  {is: [Packed, Binary, Imm], opcode: 0x72, type: [T_66, T_0F3A, T_YMM, T_MUST_EVEX, T_EW1]}
  VPSHRDD:  {is: [Packed, Binary, Imm], opcode: 0x73, type: [T_66, T_0F3A, T_YMM, T_MUST_EVEX, T_EW0, T_B32]}
  VPSHRDQ:  {is: [Packed, Binary, Imm], opcode: 0x73, type: [T_66, T_0F3A, T_YMM, T_MUST_EVEX, T_EW1, T_B64]}
  VPSHLDVW: {is: [Packed, Ternary],     opcode: 0x70, type: [T_66, T_0F38, T_YMM, T_MUST_EVEX, T_EW1]}
  VPSHLDVD: {is: [Packed, Ternary],     opcode: 0x71, type: [T_66, T_0F38, T_YMM, T_MUST_EVEX, T_EW0, T_B32]}
  VPSHLDVQ: {is: [Packed, Ternary],     opcode: 0x71, type: [T_66, T_0F38, T_YMM, T_MUST_EVEX, T_EW1, T_B64]}
  VPSHRDVW: {is: [Packed, Ternary],     opcode: 0x72, type: [T_66, T_0F38, T_YMM, T_MUST_EVEX, T_EW1]}
  VPSHRDVD: {is: [Packed, Ternary],     opcode: 0x73, type: [T_66, T_0F38, T_YMM, T_MUST_EVEX, T_EW0, T_B32]}
  VPSHRDVQ: {is: [Packed, Ternary],     opcode: 0x73, type: [T_66, T_0F38, T_YMM, T_MUST_EVEX, T_EW1, T_B64]}

  VPCOMPRESSB: {is: [Packed, Output, Dense], opcode: 0x63, type: [T_66, T_0F38, T_YMM, T_MUST_EVEX, T_EW0, T_N1, T_M_K], tuple: T1S_8BIT}
  VPCOMPRESSW: {is: [Packed, Output, Dense], opcode: 0x63, type: [T_66, T_0F38, T_YMM, T_MUST_EVEX, T_EW1, T_N2, T_M_K], tuple: T1S_16BIT}
  VPEXPANDB:   {is: [Packed, Unary, Dense],  opcode: 0x62, type: [T_66, T_0F38, T_YMM, T_MUST_EVEX, T_EW0, T_N1],        tuple: T1S_8BIT}
  VPEXPANDW:   {is: [Packed, Unary, Dense],  opcode: 0x62, type: [T_66, T_0F38, T_YMM, T_MUST_EVEX, T_EW1, T_N2],        tuple: T1S_16BIT}
