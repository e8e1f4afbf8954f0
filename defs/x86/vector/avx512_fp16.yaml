# Half precision.
defaults: {let: {evex: AVX512_FP16}}

templates:
  # A complex product takes more than one pass, so the processor faults if the destination is also a factor.
  Complex:
    early_clobber: [dst]
    distinct: [[dst, src1]]
    forms:
      - {when: {access: none}, distinct: [[dst, src2]]}
      - {when: {access: load}}

instructions:
  VMOVSH: {is: [Scalar, LowTransfer],                opcode: 0x10, store: 0x11, type: [T_F3, T_MAP5, T_MUST_EVEX, T_EW0, T_N2, T_M_K], width: 16}
  # W changes nothing but the name of the general register.
  VMOVW:
        - {is: [Element, GprTransfer, MemoryOnly],   opcode: 0x6E, store: 0x7E, type: [T_66, T_MAP5, T_MUST_EVEX, T_N2],               width: 16}
        - {is: [Element, GprTransfer, RegisterOnly], opcode: 0x6E, store: 0x7E, type: [T_66, T_MAP5, T_MUST_EVEX, T_EW0],              width: 32}
        - {is: [Element, GprTransfer, RegisterOnly], opcode: 0x6E, store: 0x7E, type: [T_66, T_MAP5, T_MUST_EVEX, T_EW1],              width: 64}

  VADDPH:      {is: [Packed, Binary, FloatAdd, Commutes],      opcode: 0x58, type: [T_MAP5, T_YMM, T_MUST_EVEX, T_EW0, T_B16, T_ER_Z]}
  VSUBPH:      {is: [Packed, Binary, FloatAdd],                opcode: 0x5C, type: [T_MAP5, T_YMM, T_MUST_EVEX, T_EW0, T_B16, T_ER_Z]}
  VMULPH:      {is: [Packed, Binary, FloatMultiply, Commutes], opcode: 0x59, type: [T_MAP5, T_YMM, T_MUST_EVEX, T_EW0, T_B16, T_ER_Z]}
  VDIVPH:      {is: [Packed, Binary, FloatDivide],             opcode: 0x5E, type: [T_MAP5, T_YMM, T_MUST_EVEX, T_EW0, T_B16, T_ER_Z]}
  VSQRTPH:     {is: [Packed, Unary, FloatDivide],              opcode: 0x51, type: [T_MAP5, T_YMM, T_MUST_EVEX, T_EW0, T_B16, T_ER_Z]}
  VMAXPH:      {is: [Packed, Binary, FloatAdd],                opcode: 0x5F, type: [T_MAP5, T_YMM, T_MUST_EVEX, T_EW0, T_B16, T_SAE_Z]}
  VMINPH:      {is: [Packed, Binary, FloatAdd],                opcode: 0x5D, type: [T_MAP5, T_YMM, T_MUST_EVEX, T_EW0, T_B16, T_SAE_Z]}
  VRCPPH:      {is: [Packed, Unary, QuietMultiply],            opcode: 0x4C, type: [T_66, T_MAP6, T_YMM, T_MUST_EVEX, T_EW0, T_B16]}
  VRSQRTPH:    {is: [Packed, Unary, QuietMultiply],            opcode: 0x4E, type: [T_66, T_MAP6, T_YMM, T_MUST_EVEX, T_EW0, T_B16]}
  VSCALEFPH:   {is: [Packed, Binary, FloatMultiply],           opcode: 0x2C, type: [T_66, T_MAP6, T_YMM, T_MUST_EVEX, T_EW0, T_B16, T_ER_Z]}
  VGETEXPPH:   {is: [Packed, Unary, Convert],                  opcode: 0x42, type: [T_66, T_MAP6, T_YMM, T_MUST_EVEX, T_EW0, T_B16, T_SAE_Z]}
  VGETMANTPH:  {is: [Packed, Unary, Imm, Convert],             opcode: 0x26, type: [T_0F3A, T_YMM, T_MUST_EVEX, T_EW0, T_B16, T_SAE_Z]}
  VRNDSCALEPH: {is: [Packed, Unary, Imm, Convert],             opcode: 0x08, type: [T_0F3A, T_YMM, T_MUST_EVEX, T_EW0, T_B16, T_SAE_Z]}
  VREDUCEPH:   {is: [Packed, Unary, Imm, Convert],             opcode: 0x56, type: [T_0F3A, T_YMM, T_MUST_EVEX, T_EW0, T_B16, T_SAE_Z]}
  VFPCLASSPH:  {is: [Packed, Classify],                        opcode: 0x66, type: [T_0F3A, T_YMM, T_MUST_EVEX, T_EW0, T_B16]}
  VCMPPH:      {is: [Packed, FloatCompare, FloatAdd],          opcode: 0xC2, type: [T_0F3A, T_YMM, T_MUST_EVEX, T_EW0, T_B16, T_SAE_Z], data: ph}

  VADDSH:      {is: [Scalar, Binary, FloatAdd],       opcode: 0x58, type: [T_F3, T_MAP5, T_MUST_EVEX, T_EW0, T_N2, T_ER_X],  width: 16}
  VSUBSH:      {is: [Scalar, Binary, FloatAdd],       opcode: 0x5C, type: [T_F3, T_MAP5, T_MUST_EVEX, T_EW0, T_N2, T_ER_X],  width: 16}
  VMULSH:      {is: [Scalar, Binary, FloatMultiply],  opcode: 0x59, type: [T_F3, T_MAP5, T_MUST_EVEX, T_EW0, T_N2, T_ER_X],  width: 16}
  VDIVSH:      {is: [Scalar, Binary, FloatDivide],    opcode: 0x5E, type: [T_F3, T_MAP5, T_MUST_EVEX, T_EW0, T_N2, T_ER_X],  width: 16}
  VSQRTSH:     {is: [Scalar, Binary, FloatDivide],    opcode: 0x51, type: [T_F3, T_MAP5, T_MUST_EVEX, T_EW0, T_N2, T_ER_X],  width: 16}
  VMAXSH:      {is: [Scalar, Binary, FloatAdd],       opcode: 0x5F, type: [T_F3, T_MAP5, T_MUST_EVEX, T_EW0, T_N2, T_SAE_X], width: 16}
  VMINSH:      {is: [Scalar, Binary, FloatAdd],       opcode: 0x5D, type: [T_F3, T_MAP5, T_MUST_EVEX, T_EW0, T_N2, T_SAE_X], width: 16}
  VRCPSH:      {is: [Scalar, Binary, QuietMultiply],  opcode: 0x4D, type: [T_66, T_MAP6, T_MUST_EVEX, T_EW0, T_N2],          width: 16}
  VRSQRTSH:    {is: [Scalar, Binary, QuietMultiply],  opcode: 0x4F, type: [T_66, T_MAP6, T_MUST_EVEX, T_EW0, T_N2],          width: 16}
  VSCALEFSH:   {is: [Scalar, Binary, FloatMultiply],  opcode: 0x2D, type: [T_66, T_MAP6, T_MUST_EVEX, T_EW0, T_N2, T_ER_X],  width: 16}
  VGETEXPSH:   {is: [Scalar, Binary, Convert],        opcode: 0x43, type: [T_66, T_MAP6, T_MUST_EVEX, T_EW0, T_N2, T_SAE_X], width: 16}
  VGETMANTSH:  {is: [Scalar, Binary, Imm, Convert],   opcode: 0x27, type: [T_0F3A, T_MUST_EVEX, T_EW0, T_N2, T_SAE_X],       width: 16}
  VRNDSCALESH: {is: [Scalar, Binary, Imm, Convert],   opcode: 0x0A, type: [T_0F3A, T_MUST_EVEX, T_EW0, T_N2, T_SAE_X],       width: 16}
  VREDUCESH:   {is: [Scalar, Binary, Imm, Convert],   opcode: 0x57, type: [T_0F3A, T_MUST_EVEX, T_EW0, T_N2, T_SAE_X],       width: 16}
  VFPCLASSSH:  {is: [Scalar, Classify],               opcode: 0x67, type: [T_0F3A, T_MUST_EVEX, T_EW0, T_N2],                width: 16}
  VCMPSH:      {is: [Scalar, FloatCompare, FloatAdd], opcode: 0xC2, type: [T_F3, T_0F3A, T_MUST_EVEX, T_EW0, T_N2, T_SAE_X], width: 16, data: sh}
  VCOMISH:     {is: [Scalar, ToFlags, FloatAdd],      opcode: 0x2F, type: [T_MAP5, T_MUST_EVEX, T_EW0, T_N2, T_SAE_X],       width: 16}
  VUCOMISH:    {is: [Scalar, ToFlags, FloatAdd],      opcode: 0x2E, type: [T_MAP5, T_MUST_EVEX, T_EW0, T_N2, T_SAE_X],       width: 16}

  VFMADD132PH:    {is: [Packed, Fused132, FloatMultiply], opcode: 0x98, type: [T_66, T_MAP6, T_YMM, T_MUST_EVEX, T_EW0, T_B16, T_ER_Z]}
  VFMADD213PH:    {is: [Packed, Fused213, FloatMultiply], opcode: 0xA8, type: [T_66, T_MAP6, T_YMM, T_MUST_EVEX, T_EW0, T_B16, T_ER_Z]}
  VFMADD231PH:    {is: [Packed, Fused231, FloatMultiply], opcode: 0xB8, type: [T_66, T_MAP6, T_YMM, T_MUST_EVEX, T_EW0, T_B16, T_ER_Z]}
  VFMSUB132PH:    {is: [Packed, Fused132, FloatMultiply], opcode: 0x9A, type: [T_66, T_MAP6, T_YMM, T_MUST_EVEX, T_EW0, T_B16, T_ER_Z]}
  VFMSUB213PH:    {is: [Packed, Fused213, FloatMultiply], opcode: 0xAA, type: [T_66, T_MAP6, T_YMM, T_MUST_EVEX, T_EW0, T_B16, T_ER_Z]}
  VFMSUB231PH:    {is: [Packed, Fused231, FloatMultiply], opcode: 0xBA, type: [T_66, T_MAP6, T_YMM, T_MUST_EVEX, T_EW0, T_B16, T_ER_Z]}
  VFNMADD132PH:   {is: [Packed, Fused132, FloatMultiply], opcode: 0x9C, type: [T_66, T_MAP6, T_YMM, T_MUST_EVEX, T_EW0, T_B16, T_ER_Z]}
  VFNMADD213PH:   {is: [Packed, Fused213, FloatMultiply], opcode: 0xAC, type: [T_66, T_MAP6, T_YMM, T_MUST_EVEX, T_EW0, T_B16, T_ER_Z]}
  VFNMADD231PH:   {is: [Packed, Fused231, FloatMultiply], opcode: 0xBC, type: [T_66, T_MAP6, T_YMM, T_MUST_EVEX, T_EW0, T_B16, T_ER_Z]}
  VFNMSUB132PH:   {is: [Packed, Fused132, FloatMultiply], opcode: 0x9E, type: [T_66, T_MAP6, T_YMM, T_MUST_EVEX, T_EW0, T_B16, T_ER_Z]}
  VFNMSUB213PH:   {is: [Packed, Fused213, FloatMultiply], opcode: 0xAE, type: [T_66, T_MAP6, T_YMM, T_MUST_EVEX, T_EW0, T_B16, T_ER_Z]}
  VFNMSUB231PH:   {is: [Packed, Fused231, FloatMultiply], opcode: 0xBE, type: [T_66, T_MAP6, T_YMM, T_MUST_EVEX, T_EW0, T_B16, T_ER_Z]}
  VFMADDSUB132PH: {is: [Packed, Fused132, FloatMultiply], opcode: 0x96, type: [T_66, T_MAP6, T_YMM, T_MUST_EVEX, T_EW0, T_B16, T_ER_Z]}
  VFMADDSUB213PH: {is: [Packed, Fused213, FloatMultiply], opcode: 0xA6, type: [T_66, T_MAP6, T_YMM, T_MUST_EVEX, T_EW0, T_B16, T_ER_Z]}
  VFMADDSUB231PH: {is: [Packed, Fused231, FloatMultiply], opcode: 0xB6, type: [T_66, T_MAP6, T_YMM, T_MUST_EVEX, T_EW0, T_B16, T_ER_Z]}
  VFMSUBADD132PH: {is: [Packed, Fused132, FloatMultiply], opcode: 0x97, type: [T_66, T_MAP6, T_YMM, T_MUST_EVEX, T_EW0, T_B16, T_ER_Z]}
  VFMSUBADD213PH: {is: [Packed, Fused213, FloatMultiply], opcode: 0xA7, type: [T_66, T_MAP6, T_YMM, T_MUST_EVEX, T_EW0, T_B16, T_ER_Z]}
  VFMSUBADD231PH: {is: [Packed, Fused231, FloatMultiply], opcode: 0xB7, type: [T_66, T_MAP6, T_YMM, T_MUST_EVEX, T_EW0, T_B16, T_ER_Z]}

  VFMADD132SH:  {is: [Scalar, Fused132, FloatMultiply], opcode: 0x99, type: [T_66, T_MAP6, T_MUST_EVEX, T_EW0, T_N2, T_ER_X], width: 16}
  VFMADD213SH:  {is: [Scalar, Fused213, FloatMultiply], opcode: 0xA9, type: [T_66, T_MAP6, T_MUST_EVEX, T_EW0, T_N2, T_ER_X], width: 16}
  VFMADD231SH:  {is: [Scalar, Fused231, FloatMultiply], opcode: 0xB9, type: [T_66, T_MAP6, T_MUST_EVEX, T_EW0, T_N2, T_ER_X], width: 16}
  VFMSUB132SH:  {is: [Scalar, Fused132, FloatMultiply], opcode: 0x9B, type: [T_66, T_MAP6, T_MUST_EVEX, T_EW0, T_N2, T_ER_X], width: 16}
  VFMSUB213SH:  {is: [Scalar, Fused213, FloatMultiply], opcode: 0xAB, type: [T_66, T_MAP6, T_MUST_EVEX, T_EW0, T_N2, T_ER_X], width: 16}
  VFMSUB231SH:  {is: [Scalar, Fused231, FloatMultiply], opcode: 0xBB, type: [T_66, T_MAP6, T_MUST_EVEX, T_EW0, T_N2, T_ER_X], width: 16}
  VFNMADD132SH: {is: [Scalar, Fused132, FloatMultiply], opcode: 0x9D, type: [T_66, T_MAP6, T_MUST_EVEX, T_EW0, T_N2, T_ER_X], width: 16}
  VFNMADD213SH: {is: [Scalar, Fused213, FloatMultiply], opcode: 0xAD, type: [T_66, T_MAP6, T_MUST_EVEX, T_EW0, T_N2, T_ER_X], width: 16}
  VFNMADD231SH: {is: [Scalar, Fused231, FloatMultiply], opcode: 0xBD, type: [T_66, T_MAP6, T_MUST_EVEX, T_EW0, T_N2, T_ER_X], width: 16}
  VFNMSUB132SH: {is: [Scalar, Fused132, FloatMultiply], opcode: 0x9F, type: [T_66, T_MAP6, T_MUST_EVEX, T_EW0, T_N2, T_ER_X], width: 16}
  VFNMSUB213SH: {is: [Scalar, Fused213, FloatMultiply], opcode: 0xAF, type: [T_66, T_MAP6, T_MUST_EVEX, T_EW0, T_N2, T_ER_X], width: 16}
  VFNMSUB231SH: {is: [Scalar, Fused231, FloatMultiply], opcode: 0xBF, type: [T_66, T_MAP6, T_MUST_EVEX, T_EW0, T_N2, T_ER_X], width: 16}

  VFMULCPH:   {is: [Packed, Binary, Complex, FloatMultiply],  opcode: 0xD6, type: [T_F3, T_MAP6, T_YMM, T_MUST_EVEX, T_EW0, T_B32, T_ER_Z]}
  VFCMULCPH:  {is: [Packed, Binary, Complex, FloatMultiply],  opcode: 0xD6, type: [T_F2, T_MAP6, T_YMM, T_MUST_EVEX, T_EW0, T_B32, T_ER_Z]}
  VFMADDCPH:  {is: [Packed, Ternary, Complex, FloatMultiply], opcode: 0x56, type: [T_F3, T_MAP6, T_YMM, T_MUST_EVEX, T_EW0, T_B32, T_ER_Z]}
  VFCMADDCPH: {is: [Packed, Ternary, Complex, FloatMultiply], opcode: 0x56, type: [T_F2, T_MAP6, T_YMM, T_MUST_EVEX, T_EW0, T_B32, T_ER_Z]}
  VFMULCSH:   {is: [Scalar, Binary, Complex, FloatMultiply],  opcode: 0xD7, type: [T_F3, T_MAP6, T_MUST_EVEX, T_EW0, T_N4, T_ER_X], width: 32}
  VFCMULCSH:  {is: [Scalar, Binary, Complex, FloatMultiply],  opcode: 0xD7, type: [T_F2, T_MAP6, T_MUST_EVEX, T_EW0, T_N4, T_ER_X], width: 32}
  VFMADDCSH:  {is: [Scalar, Ternary, Complex, FloatMultiply], opcode: 0x57, type: [T_F3, T_MAP6, T_MUST_EVEX, T_EW0, T_N4, T_ER_X], width: 32}
  VFCMADDCSH: {is: [Scalar, Ternary, Complex, FloatMultiply], opcode: 0x57, type: [T_F2, T_MAP6, T_MUST_EVEX, T_EW0, T_N4, T_ER_X], width: 32}

  VCVTW2PH:   {is: [Packed, Unary, Convert],            opcode: 0x7D, type: [T_F3, T_MAP5, T_YMM, T_MUST_EVEX, T_EW0, T_B16, T_ER_Z]}
  VCVTUW2PH:  {is: [Packed, Unary, Convert],            opcode: 0x7D, type: [T_F2, T_MAP5, T_YMM, T_MUST_EVEX, T_EW0, T_B16, T_ER_Z]}
  VCVTDQ2PH:  {is: [Packed, Unary, ToHalf, Convert],    opcode: 0x5B, type: [T_MAP5, T_YMM, T_MUST_EVEX, T_EW0, T_B32, T_ER_Z]}
  VCVTUDQ2PH: {is: [Packed, Unary, ToHalf, Convert],    opcode: 0x7A, type: [T_F2, T_MAP5, T_YMM, T_MUST_EVEX, T_EW0, T_B32, T_ER_Z]}
  VCVTQQ2PH:  {is: [Packed, Unary, ToQuarter, Convert], opcode: 0x5B, type: [T_MAP5, T_YMM, T_MUST_EVEX, T_EW1, T_B64, T_ER_Z]}
  VCVTUQQ2PH: {is: [Packed, Unary, ToQuarter, Convert], opcode: 0x7A, type: [T_F2, T_MAP5, T_YMM, T_MUST_EVEX, T_EW1, T_B64, T_ER_Z]}
  VCVTPS2PHX: {is: [Packed, Unary, ToHalf, Convert],    opcode: 0x1D, type: [T_66, T_MAP5, T_YMM, T_MUST_EVEX, T_EW0, T_B32, T_ER_Z]}
  VCVTPD2PH:  {is: [Packed, Unary, ToQuarter, Convert], opcode: 0x5A, type: [T_66, T_MAP5, T_YMM, T_MUST_EVEX, T_EW1, T_B64, T_ER_Z]}

  VCVTPH2W:    {is: [Packed, Unary, Convert],          opcode: 0x7D, type: [T_66, T_MAP5, T_YMM, T_MUST_EVEX, T_EW0, T_B16, T_ER_Z]}
  VCVTPH2UW:   {is: [Packed, Unary, Convert],          opcode: 0x7D, type: [T_MAP5, T_YMM, T_MUST_EVEX, T_EW0, T_B16, T_ER_Z]}
  VCVTTPH2W:   {is: [Packed, Unary, Convert],          opcode: 0x7C, type: [T_66, T_MAP5, T_YMM, T_MUST_EVEX, T_EW0, T_B16, T_SAE_Z]}
  VCVTTPH2UW:  {is: [Packed, Unary, Convert],          opcode: 0x7C, type: [T_MAP5, T_YMM, T_MUST_EVEX, T_EW0, T_B16, T_SAE_Z]}
  VCVTPH2DQ:   {is: [Packed, Unary, Half, Convert],    opcode: 0x5B, type: [T_66, T_MAP5, T_YMM, T_MUST_EVEX, T_EW0, T_B16, T_N8, T_N_VL, T_ER_Y]}
  VCVTPH2UDQ:  {is: [Packed, Unary, Half, Convert],    opcode: 0x79, type: [T_MAP5, T_YMM, T_MUST_EVEX, T_EW0, T_B16, T_N8, T_N_VL, T_ER_Y]}
  VCVTTPH2DQ:  {is: [Packed, Unary, Half, Convert],    opcode: 0x5B, type: [T_F3, T_MAP5, T_YMM, T_MUST_EVEX, T_EW0, T_B16, T_N8, T_N_VL, T_SAE_Y]}
  VCVTTPH2UDQ: {is: [Packed, Unary, Half, Convert],    opcode: 0x78, type: [T_MAP5, T_YMM, T_MUST_EVEX, T_EW0, T_B16, T_N8, T_N_VL, T_SAE_Y]}
  VCVTPH2QQ:   {is: [Packed, Unary, Quarter, Convert], opcode: 0x7B, type: [T_66, T_MAP5, T_YMM, T_MUST_EVEX, T_EW0, T_B16, T_N4, T_N_VL, T_ER_X]}
  VCVTPH2UQQ:  {is: [Packed, Unary, Quarter, Convert], opcode: 0x79, type: [T_66, T_MAP5, T_YMM, T_MUST_EVEX, T_EW0, T_B16, T_N4, T_N_VL, T_ER_X]}
  VCVTTPH2QQ:  {is: [Packed, Unary, Quarter, Convert], opcode: 0x7A, type: [T_66, T_MAP5, T_YMM, T_MUST_EVEX, T_EW0, T_B16, T_N4, T_N_VL, T_SAE_X]}
  VCVTTPH2UQQ: {is: [Packed, Unary, Quarter, Convert], opcode: 0x78, type: [T_66, T_MAP5, T_YMM, T_MUST_EVEX, T_EW0, T_B16, T_N4, T_N_VL, T_SAE_X]}
  VCVTPH2PSX:  {is: [Packed, Unary, Half, Convert],    opcode: 0x13, type: [T_66, T_MAP6, T_YMM, T_MUST_EVEX, T_EW0, T_B16, T_N8, T_N_VL, T_SAE_Y]}
  VCVTPH2PD:   {is: [Packed, Unary, Quarter, Convert], opcode: 0x5A, type: [T_MAP5, T_YMM, T_MUST_EVEX, T_EW0, T_B16, T_N4, T_N_VL, T_SAE_X]}

  VCVTSS2SH:   {is: [Scalar, Binary, Convert],  opcode: 0x1D, type: [T_MAP5, T_MUST_EVEX, T_EW0, T_N4, T_ER_X],        width: 32}
  VCVTSD2SH:   {is: [Scalar, Binary, Convert],  opcode: 0x5A, type: [T_F2, T_MAP5, T_MUST_EVEX, T_EW1, T_N8, T_ER_X],  width: 64}
  VCVTSH2SS:   {is: [Scalar, Binary, Convert],  opcode: 0x13, type: [T_MAP6, T_MUST_EVEX, T_EW0, T_N2, T_SAE_X],       width: 16}
  VCVTSH2SD:   {is: [Scalar, Binary, Convert],  opcode: 0x5A, type: [T_F3, T_MAP5, T_MUST_EVEX, T_EW0, T_N2, T_SAE_X], width: 16}
  VCVTSH2SI:   {is: [Scalar, ToGpr, Convert],   opcode: 0x2D, type: [T_F3, T_MAP5, T_MUST_EVEX, T_N2, T_ER_X],         width: 16}
  VCVTSH2USI:  {is: [Scalar, ToGpr, Convert],   opcode: 0x79, type: [T_F3, T_MAP5, T_MUST_EVEX, T_N2, T_ER_X],         width: 16}
  VCVTTSH2SI:  {is: [Scalar, ToGpr, Convert],   opcode: 0x2C, type: [T_F3, T_MAP5, T_MUST_EVEX, T_N2, T_SAE_X],        width: 16}
  VCVTTSH2USI: {is: [Scalar, ToGpr, Convert],   opcode: 0x78, type: [T_F3, T_MAP5, T_MUST_EVEX, T_N2, T_SAE_X],        width: 16}
  VCVTSI2SH:   {is: [Scalar, FromGpr, Convert], opcode: 0x2A, type: [T_F3, T_MAP5, T_MUST_EVEX, T_ER_R]}
  VCVTUSI2SH:  {is: [Scalar, FromGpr, Convert], opcode: 0x7B, type: [T_F3, T_MAP5, T_MUST_EVEX, T_ER_R]}
