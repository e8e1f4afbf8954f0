# Marks the elements of each source that the other has too, in a pair of masks.
defaults: {let: {evex: AVX512_VP2INTERSECT, unit: Gather}}

instructions:
  VP2INTERSECTD: {is: [Packed, Binary, NoMask], opcode: 0x68, type: [T_F2, T_0F38, T_YMM, T_MUST_EVEX, T_EW0, T_B32], reg: k, outs: {dst: VKPAIR}}
  VP2INTERSECTQ: {is: [Packed, Binary, NoMask], opcode: 0x68, type: [T_F2, T_0F38, T_YMM, T_MUST_EVEX, T_EW1, T_B64], reg: k, outs: {dst: VKPAIR}}
