# Integer dot products, added to the destination. Each group has a feature for VEX and another for EVEX.
templates:
  Vnni:      {is: [Ternary, IntProduct, LateVex], let: {vex: AVX_VNNI,       evex: AVX512_VNNI}}
  VnniBytes: {is: [Ternary, IntProduct],          let: {vex: AVX_VNNI_INT8,  evex: AVX10_2}}
  VnniWords: {is: [Ternary, IntProduct],          let: {vex: AVX_VNNI_INT16, evex: AVX10_2}}

instructions:
  VPDPBUSD:  {is: [Packed, Vnni],           opcode: 0x50, type: [T_66, T_0F38, T_W0, T_YMM, T_EVEX, T_EW0, T_B32]}
  VPDPBUSDS: {is: [Packed, Vnni],           opcode: 0x51, type: [T_66, T_0F38, T_W0, T_YMM, T_EVEX, T_EW0, T_B32]}
  VPDPWSSD:  {is: [Packed, Vnni, Commutes], opcode: 0x52, type: [T_66, T_0F38, T_W0, T_YMM, T_EVEX, T_EW0, T_B32]}
  VPDPWSSDS: {is: [Packed, Vnni, Commutes], opcode: 0x53, type: [T_66, T_0F38, T_W0, T_YMM, T_EVEX, T_EW0, T_B32]}

  VPDPBSSD:  {is: [Packed, VnniBytes, Commutes], opcode: 0x50, type: [T_F2, T_0F38, T_W0, T_YMM, T_EVEX, T_EW0, T_B32]}
  VPDPBSSDS: {is: [Packed, VnniBytes, Commutes], opcode: 0x51, type: [T_F2, T_0F38, T_W0, T_YMM, T_EVEX, T_EW0, T_B32]}
  VPDPBSUD:  {is: [Packed, VnniBytes],           opcode: 0x50, type: [T_F3, T_0F38, T_W0, T_YMM, T_EVEX, T_EW0, T_B32]}
  VPDPBSUDS: {is: [Packed, VnniBytes],           opcode: 0x51, type: [T_F3, T_0F38, T_W0, T_YMM, T_EVEX, T_EW0, T_B32]}
  VPDPBUUD:  {is: [Packed, VnniBytes, Commutes], opcode: 0x50, type: [T_0F38, T_W0, T_YMM, T_EVEX, T_EW0, T_B32]}
  VPDPBUUDS: {is: [Packed, VnniBytes, Commutes], opcode: 0x51, type: [T_0F38, T_W0, T_YMM, T_EVEX, T_EW0, T_B32]}
  VPDPWSUD:  {is: [Packed, VnniWords],           opcode: 0xD2, type: [T_F3, T_0F38, T_W0, T_YMM, T_EVEX, T_EW0, T_B32]}
  VPDPWSUDS: {is: [Packed, VnniWords],           opcode: 0xD3, type: [T_F3, T_0F38, T_W0, T_YMM, T_EVEX, T_EW0, T_B32]}
  VPDPWUSD:  {is: [Packed, VnniWords],           opcode: 0xD2, type: [T_66, T_0F38, T_W0, T_YMM, T_EVEX, T_EW0, T_B32]}
  VPDPWUSDS: {is: [Packed, VnniWords],           opcode: 0xD3, type: [T_66, T_0F38, T_W0, T_YMM, T_EVEX, T_EW0, T_B32]}
  VPDPWUUD:  {is: [Packed, VnniWords, Commutes], opcode: 0xD2, type: [T_0F38, T_W0, T_YMM, T_EVEX, T_EW0, T_B32]}
  VPDPWUUDS: {is: [Packed, VnniWords, Commutes], opcode: 0xD3, type: [T_0F38, T_W0, T_YMM, T_EVEX, T_EW0, T_B32]}
