# Fused multiply-add, with the EVEX forms that AVX-512 gave it.
defaults: {is: FloatMultiply, let: {vex: FMA}}

instructions:
  VFMADD132PS:    {is: [Packed, Fused132], opcode: 0x98, type: [T_66, T_0F38, T_W0, T_YMM, T_EVEX, T_EW0, T_B32, T_ER_Z]}
  VFMADD213PS:    {is: [Packed, Fused213], opcode: 0xA8, type: [T_66, T_0F38, T_W0, T_YMM, T_EVEX, T_EW0, T_B32, T_ER_Z]}
  VFMADD231PS:    {is: [Packed, Fused231], opcode: 0xB8, type: [T_66, T_0F38, T_W0, T_YMM, T_EVEX, T_EW0, T_B32, T_ER_Z]}
  VFMSUB132PS:    {is: [Packed, Fused132], opcode: 0x9A, type: [T_66, T_0F38, T_W0, T_YMM, T_EVEX, T_EW0, T_B32, T_ER_Z]}
  VFMSUB213PS:    {is: [Packed, Fused213], opcode: 0xAA, type: [T_66, T_0F38, T_W0, T_YMM, T_EVEX, T_EW0, T_B32, T_ER_Z]}
  VFMSUB231PS:    {is: [Packed, Fused231], opcode: 0xBA, type: [T_66, T_0F38, T_W0, T_YMM, T_EVEX, T_EW0, T_B32, T_ER_Z]}
  VFNMADD132PS:   {is: [Packed, Fused132], opcode: 0x9C, type: [T_66, T_0F38, T_W0, T_YMM, T_EVEX, T_EW0, T_B32, T_ER_Z]}
  VFNMADD213PS:   {is: [Packed, Fused213], opcode: 0xAC, type: [T_66, T_0F38, T_W0, T_YMM, T_EVEX, T_EW0, T_B32, T_ER_Z]}
  VFNMADD231PS:   {is: [Packed, Fused231], opcode: 0xBC, type: [T_66, T_0F38, T_W0, T_YMM, T_EVEX, T_EW0, T_B32, T_ER_Z]}
  VFNMSUB132PS:   {is: [Packed, Fused132], opcode: 0x9E, type: [T_66, T_0F38, T_W0, T_YMM, T_EVEX, T_EW0, T_B32, T_ER_Z]}
  VFNMSUB213PS:   {is: [Packed, Fused213], opcode: 0xAE, type: [T_66, T_0F38, T_W0, T_YMM, T_EVEX, T_EW0, T_B32, T_ER_Z]}
  VFNMSUB231PS:   {is: [Packed, Fused231], opcode: 0xBE, type: [T_66, T_0F38, T_W0, T_YMM, T_EVEX, T_EW0, T_B32, T_ER_Z]}
  VFMADDSUB132PS: {is: [Packed, Fused132], opcode: 0x96, type: [T_66, T_0F38, T_W0, T_YMM, T_EVEX, T_EW0, T_B32, T_ER_Z]}
  VFMADDSUB213PS: {is: [Packed, Fused213], opcode: 0xA6, type: [T_66, T_0F38, T_W0, T_YMM, T_EVEX, T_EW0, T_B32, T_ER_Z]}
  VFMADDSUB231PS: {is: [Packed, Fused231], opcode: 0xB6, type: [T_66, T_0F38, T_W0, T_YMM, T_EVEX, T_EW0, T_B32, T_ER_Z]}
  VFMSUBADD132PS: {is: [Packed, Fused132], opcode: 0x97, type: [T_66, T_0F38, T_W0, T_YMM, T_EVEX, T_EW0, T_B32, T_ER_Z]}
  VFMSUBADD213PS: {is: [Packed, Fused213], opcode: 0xA7, type: [T_66, T_0F38, T_W0, T_YMM, T_EVEX, T_EW0, T_B32, T_ER_Z]}
  VFMSUBADD231PS: {is: [Packed, Fused231], opcode: 0xB7, type: [T_66, T_0F38, T_W0, T_YMM, T_EVEX, T_EW0, T_B32, T_ER_Z]}

  VFMADD132PD:    {is: [Packed, Fused132], opcode: 0x98, type: [T_66, T_0F38, T_W1, T_YMM, T_EVEX, T_EW1, T_B64, T_ER_Z]}
  VFMADD213PD:    {is: [Packed, Fused213], opcode: 0xA8, type: [T_66, T_0F38, T_W1, T_YMM, T_EVEX, T_EW1, T_B64, T_ER_Z]}
  VFMADD231PD:    {is: [Packed, Fused231], opcode: 0xB8, type: [T_66, T_0F38, T_W1, T_YMM, T_EVEX, T_EW1, T_B64, T_ER_Z]}
  VFMSUB132PD:    {is: [Packed, Fused132], opcode: 0x9A, type: [T_66, T_0F38, T_W1, T_YMM, T_EVEX, T_EW1, T_B64, T_ER_Z]}
  VFMSUB213PD:    {is: [Packed, Fused213], opcode: 0xAA, type: [T_66, T_0F38, T_W1, T_YMM, T_EVEX, T_EW1, T_B64, T_ER_Z]}
  VFMSUB231PD:    {is: [Packed, Fused231], opcode: 0xBA, type: [T_66, T_0F38, T_W1, T_YMM, T_EVEX, T_EW1, T_B64, T_ER_Z]}
  VFNMADD132PD:   {is: [Packed, Fused132], opcode: 0x9C, type: [T_66, T_0F38, T_W1, T_YMM, T_EVEX, T_EW1, T_B64, T_ER_Z]}
  VFNMADD213PD:   {is: [Packed, Fused213], opcode: 0xAC, type: [T_66, T_0F38, T_W1, T_YMM, T_EVEX, T_EW1, T_B64, T_ER_Z]}
  VFNMADD231PD:   {is: [Packed, Fused231], opcode: 0xBC, type: [T_66, T_0F38, T_W1, T_YMM, T_EVEX, T_EW1, T_B64, T_ER_Z]}
  VFNMSUB132PD:   {is: [Packed, Fused132], opcode: 0x9E, type: [T_66, T_0F38, T_W1, T_YMM, T_EVEX, T_EW1, T_B64, T_ER_Z]}
  VFNMSUB213PD:   {is: [Packed, Fused213], opcode: 0xAE, type: [T_66, T_0F38, T_W1, T_YMM, T_EVEX, T_EW1, T_B64, T_ER_Z]}
  VFNMSUB231PD:   {is: [Packed, Fused231], opcode: 0xBE, type: [T_66, T_0F38, T_W1, T_YMM, T_EVEX, T_EW1, T_B64, T_ER_Z]}
  VFMADDSUB132PD: {is: [Packed, Fused132], opcode: 0x96, type: [T_66, T_0F38, T_W1, T_YMM, T_EVEX, T_EW1, T_B64, T_ER_Z]}
  VFMADDSUB213PD: {is: [Packed, Fused213], opcode: 0xA6, type: [T_66, T_0F38, T_W1, T_YMM, T_EVEX, T_EW1, T_B64, T_ER_Z]}
  VFMADDSUB231PD: {is: [Packed, Fused231], opcode: 0xB6, type: [T_66, T_0F38, T_W1, T_YMM, T_EVEX, T_EW1, T_B64, T_ER_Z]}
  VFMSUBADD132PD: {is: [Packed, Fused132], opcode: 0x97, type: [T_66, T_0F38, T_W1, T_YMM, T_EVEX, T_EW1, T_B64, T_ER_Z]}
  VFMSUBADD213PD: {is: [Packed, Fused213], opcode: 0xA7, type: [T_66, T_0F38, T_W1, T_YMM, T_EVEX, T_EW1, T_B64, T_ER_Z]}
  VFMSUBADD231PD: {is: [Packed, Fused231], opcode: 0xB7, type: [T_66, T_0F38, T_W1, T_YMM, T_EVEX, T_EW1, T_B64, T_ER_Z]}

  VFMADD132SS:  {is: [Scalar, Fused132], opcode: 0x99, type: [T_66, T_0F38, T_W0, T_EVEX, T_EW0, T_N4, T_ER_X], width: 32}
  VFMADD213SS:  {is: [Scalar, Fused213], opcode: 0xA9, type: [T_66, T_0F38, T_W0, T_EVEX, T_EW0, T_N4, T_ER_X], width: 32}
  VFMADD231SS:  {is: [Scalar, Fused231], opcode: 0xB9, type: [T_66, T_0F38, T_W0, T_EVEX, T_EW0, T_N4, T_ER_X], width: 32}
  VFMSUB132SS:  {is: [Scalar, Fused132], opcode: 0x9B, type: [T_66, T_0F38, T_W0, T_EVEX, T_EW0, T_N4, T_ER_X], width: 32}
  VFMSUB213SS:  {is: [Scalar, Fused213], opcode: 0xAB, type: [T_66, T_0F38, T_W0, T_EVEX, T_EW0, T_N4, T_ER_X], width: 32}
  VFMSUB231SS:  {is: [Scalar, Fused231], opcode: 0xBB, type: [T_66, T_0F38, T_W0, T_EVEX, T_EW0, T_N4, T_ER_X], width: 32}
  VFNMADD132SS: {is: [Scalar, Fused132], opcode: 0x9D, type: [T_66, T_0F38, T_W0, T_EVEX, T_EW0, T_N4, T_ER_X], width: 32}
  VFNMADD213SS: {is: [Scalar, Fused213], opcode: 0xAD, type: [T_66, T_0F38, T_W0, T_EVEX, T_EW0, T_N4, T_ER_X], width: 32}
  VFNMADD231SS: {is: [Scalar, Fused231], opcode: 0xBD, type: [T_66, T_0F38, T_W0, T_EVEX, T_EW0, T_N4, T_ER_X], width: 32}
  VFNMSUB132SS: {is: [Scalar, Fused132], opcode: 0x9F, type: [T_66, T_0F38, T_W0, T_EVEX, T_EW0, T_N4, T_ER_X], width: 32}
  VFNMSUB213SS: {is: [Scalar, Fused213], opcode: 0xAF, type: [T_66, T_0F38, T_W0, T_EVEX, T_EW0, T_N4, T_ER_X], width: 32}
  VFNMSUB231SS: {is: [Scalar, Fused231], opcode: 0xBF, type: [T_66, T_0F38, T_W0, T_EVEX, T_EW0, T_N4, T_ER_X], width: 32}

  VFMADD132SD:  {is: [Scalar, Fused132], opcode: 0x99, type: [T_66, T_0F38, T_W1, T_EVEX, T_EW1, T_N8, T_ER_X], width: 64}
  VFMADD213SD:  {is: [Scalar, Fused213], opcode: 0xA9, type: [T_66, T_0F38, T_W1, T_EVEX, T_EW1, T_N8, T_ER_X], width: 64}
  VFMADD231SD:  {is: [Scalar, Fused231], opcode: 0xB9, type: [T_66, T_0F38, T_W1, T_EVEX, T_EW1, T_N8, T_ER_X], width: 64}
  VFMSUB132SD:  {is: [Scalar, Fused132], opcode: 0x9B, type: [T_66, T_0F38, T_W1, T_EVEX, T_EW1, T_N8, T_ER_X], width: 64}
  VFMSUB213SD:  {is: [Scalar, Fused213], opcode: 0xAB, type: [T_66, T_0F38, T_W1, T_EVEX, T_EW1, T_N8, T_ER_X], width: 64}
  VFMSUB231SD:  {is: [Scalar, Fused231], opcode: 0xBB, type: [T_66, T_0F38, T_W1, T_EVEX, T_EW1, T_N8, T_ER_X], width: 64}
  VFNMADD132SD: {is: [Scalar, Fused132], opcode: 0x9D, type: [T_66, T_0F38, T_W1, T_EVEX, T_EW1, T_N8, T_ER_X], width: 64}
  VFNMADD213SD: {is: [Scalar, Fused213], opcode: 0xAD, type: [T_66, T_0F38, T_W1, T_EVEX, T_EW1, T_N8, T_ER_X], width: 64}
  VFNMADD231SD: {is: [Scalar, Fused231], opcode: 0xBD, type: [T_66, T_0F38, T_W1, T_EVEX, T_EW1, T_N8, T_ER_X], width: 64}
  VFNMSUB132SD: {is: [Scalar, Fused132], opcode: 0x9F, type: [T_66, T_0F38, T_W1, T_EVEX, T_EW1, T_N8, T_ER_X], width: 64}
  VFNMSUB213SD: {is: [Scalar, Fused213], opcode: 0xAF, type: [T_66, T_0F38, T_W1, T_EVEX, T_EW1, T_N8, T_ER_X], width: 64}
  VFNMSUB231SD: {is: [Scalar, Fused231], opcode: 0xBF, type: [T_66, T_0F38, T_W1, T_EVEX, T_EW1, T_N8, T_ER_X], width: 64}
