# Integer dot products, added to the destination.
instructions:
  VPDPBUSD:  {is: [Packed, Ternary, IntProduct, LateVex],           opcode: 0x50, type: [T_66, T_0F38, T_W0, T_YMM, T_EVEX, T_EW0, T_B32], vex: AVX_VNNI, evex: AVX512_VNNI}
  VPDPBUSDS: {is: [Packed, Ternary, IntProduct, LateVex],           opcode: 0x51, type: [T_66, T_0F38, T_W0, T_YMM, T_EVEX, T_EW0, T_B32], vex: AVX_VNNI, evex: AVX512_VNNI}
  VPDPWSSD:  {is: [Packed, Ternary, IntProduct, LateVex, Commutes], opcode: 0x52, type: [T_66, T_0F38, T_W0, T_YMM, T_EVEX, T_EW0, T_B32], vex: AVX_VNNI, evex: AVX512_VNNI}
  VPDPWSSDS: {is: [Packed, Ternary, IntProduct, LateVex, Commutes], opcode: 0x53, type: [T_66, T_0F38, T_W0, T_YMM, T_EVEX, T_EW0, T_B32], vex: AVX_VNNI, evex: AVX512_VNNI}

  VPDPBSSD:  {is: [Packed, Ternary, IntProduct, Commutes], opcode: 0x50, type: [T_F2, T_0F38, T_W0, T_YMM, T_EVEX, T_EW0, T_B32], vex: AVX_VNNI_INT8,  evex: AVX10_2}
  VPDPBSSDS: {is: [Packed, Ternary, IntProduct, Commutes], opcode: 0x51, type: [T_F2, T_0F38, T_W0, T_YMM, T_EVEX, T_EW0, T_B32], vex: AVX_VNNI_INT8,  evex: AVX10_2}
  VPDPBSUD:  {is: [Packed, Ternary, IntProduct],           opcode: 0x50, type: [T_F3, T_0F38, T_W0, T_YMM, T_EVEX, T_EW0, T_B32], vex: AVX_VNNI_INT8,  evex: AVX10_2}
  VPDPBSUDS: {is: [Packed, Ternary, IntProduct],           opcode: 0x51, type: [T_F3, T_0F38, T_W0, T_YMM, T_EVEX, T_EW0, T_B32], vex: AVX_VNNI_INT8,  evex: AVX10_2}
  VPDPBUUD:  {is: [Packed, Ternary, IntProduct, Commutes], opcode: 0x50, type: [T_0F38, T_W0, T_YMM, T_EVEX, T_EW0, T_B32],       vex: AVX_VNNI_INT8,  evex: AVX10_2}
  VPDPBUUDS: {is: [Packed, Ternary, IntProduct, Commutes], opcode: 0x51, type: [T_0F38, T_W0, T_YMM, T_EVEX, T_EW0, T_B32],       vex: AVX_VNNI_INT8,  evex: AVX10_2}
  VPDPWSUD:  {is: [Packed, Ternary, IntProduct],           opcode: 0xD2, type: [T_F3, T_0F38, T_W0, T_YMM, T_EVEX, T_EW0, T_B32], vex: AVX_VNNI_INT16, evex: AVX10_2}
  VPDPWSUDS: {is: [Packed, Ternary, IntProduct],           opcode: 0xD3, type: [T_F3, T_0F38, T_W0, T_YMM, T_EVEX, T_EW0, T_B32], vex: AVX_VNNI_INT16, evex: AVX10_2}
  VPDPWUSD:  {is: [Packed, Ternary, IntProduct],           opcode: 0xD2, type: [T_66, T_0F38, T_W0, T_YMM, T_EVEX, T_EW0, T_B32], vex: AVX_VNNI_INT16, evex: AVX10_2}
  VPDPWUSDS: {is: [Packed, Ternary, IntProduct],           opcode: 0xD3, type: [T_66, T_0F38, T_W0, T_YMM, T_EVEX, T_EW0, T_B32], vex: AVX_VNNI_INT16, evex: AVX10_2}
  VPDPWUUD:  {is: [Packed, Ternary, IntProduct, Commutes], opcode: 0xD2, type: [T_0F38, T_W0, T_YMM, T_EVEX, T_EW0, T_B32],       vex: AVX_VNNI_INT16, evex: AVX10_2}
  VPDPWUUDS: {is: [Packed, Ternary, IntProduct, Commutes], opcode: 0xD3, type: [T_0F38, T_W0, T_YMM, T_EVEX, T_EW0, T_B32],       vex: AVX_VNNI_INT16, evex: AVX10_2}
