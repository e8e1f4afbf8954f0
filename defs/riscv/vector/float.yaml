# Vector floating point. The rounding mode is never an operand: it comes from FRM.
defaults: {is: Zve32f}

templates:
  RoundsByFrm: {is: Raises, implicit_uses: [FRM]}

  # Each of `shapes`, plain and masked.
  FloatElements:  {is: [VectorF, RoundsByFrm]}
  FusedElements:  {is: [FloatElements, Accumulates]}
  FloatPredicate: {is: [Predicate, Raises], category: $(OPF), sched: VectorFloat}

  # op vd, vs2, plain and masked.
  FloatFunction: {is: VectorUnary,             funct6: 0b010011, category: $(OPF), sched: VectorFloat}
  Convert:       {is: [FloatFunction, Raises], funct6: 0b010010}

private_templates:
  Widening:      {is: [Convert, Fresh],   groups: {vd: 2}}
  Narrowing:     {is: [Convert, Resizes], groups: {vs2: 2}}
  # Zvfhmin has just the conversions.
  TwoFormats: {let: {provided_by: [[V, Zve64d, Zvfhmin]]}}

instructions:
  VFADD:  {is: [FloatElements, Symmetric],                        funct6: 0b000000, shapes: [VV, VF]}
  VFSUB:  {is: FloatElements,                                     funct6: 0b000010, shapes: [VV, VF]}
  VFRSUB: {is: FloatElements,                                     funct6: 0b100111, shapes: [VF]}
  VFWADD: {is: [FloatElements, Widens, Symmetric, TwoPrecisions], funct6: 0b110000, shapes: [VV, VF, WV, WF]}
  VFWSUB: {is: [FloatElements, Widens, TwoPrecisions],            funct6: 0b110010, shapes: [VV, VF, WV, WF]}
  VFMUL:  {is: [FloatElements, Symmetric],                        funct6: 0b100100, shapes: [VV, VF]}
  VFDIV:  {is: FloatElements,                                     funct6: 0b100000, shapes: [VV, VF], sched: VectorDivide}
  VFRDIV: {is: FloatElements,                                     funct6: 0b100001, shapes: [VF],     sched: VectorDivide}
  VFWMUL: {is: [FloatElements, Widens, Symmetric, TwoPrecisions], funct6: 0b111000, shapes: [VV, VF]}

  VFMACC:   {is: [FusedElements, Symmetric],                        funct6: 0b101100, shapes: [VV, VF]}
  VFNMACC:  {is: [FusedElements, Symmetric],                        funct6: 0b101101, shapes: [VV, VF]}
  VFMSAC:   {is: [FusedElements, Symmetric],                        funct6: 0b101110, shapes: [VV, VF]}
  VFNMSAC:  {is: [FusedElements, Symmetric],                        funct6: 0b101111, shapes: [VV, VF]}
  VFMADD:   {is: FusedElements,                                     funct6: 0b101000, shapes: [VV, VF]}
  VFNMADD:  {is: FusedElements,                                     funct6: 0b101001, shapes: [VV, VF]}
  VFMSUB:   {is: FusedElements,                                     funct6: 0b101010, shapes: [VV, VF]}
  VFNMSUB:  {is: FusedElements,                                     funct6: 0b101011, shapes: [VV, VF]}
  VFWMACC:  {is: [FusedElements, Widens, Symmetric, TwoPrecisions], funct6: 0b111100, shapes: [VV, VF]}
  VFWNMACC: {is: [FusedElements, Widens, Symmetric, TwoPrecisions], funct6: 0b111101, shapes: [VV, VF]}
  VFWMSAC:  {is: [FusedElements, Widens, Symmetric, TwoPrecisions], funct6: 0b111110, shapes: [VV, VF]}
  VFWNMSAC: {is: [FusedElements, Widens, Symmetric, TwoPrecisions], funct6: 0b111111, shapes: [VV, VF]}

  VFSQRT_V:   {is: [FloatFunction, RoundsByFrm], select: 0b00000, sched: VectorDivide}
  VFRSQRT7_V: {is: [FloatFunction, Raises],      select: 0b00100}
  VFREC7_V:   {is: [FloatFunction, RoundsByFrm], select: 0b00101}
  VFCLASS_V:  {is: FloatFunction,                select: 0b10000}

  VFMIN:   {is: [VectorF, Raises, Symmetric], funct6: 0b000100, shapes: [VV, VF]}
  VFMAX:   {is: [VectorF, Raises, Symmetric], funct6: 0b000110, shapes: [VV, VF]}
  VFSGNJ:  {is: VectorF,                      funct6: 0b001000, shapes: [VV, VF]}
  VFSGNJN: {is: VectorF,                      funct6: 0b001001, shapes: [VV, VF]}
  VFSGNJX: {is: VectorF,                      funct6: 0b001010, shapes: [VV, VF]}

  VMFEQ: {is: [FloatPredicate, Symmetric], funct6: 0b011000, shapes: [VV, VF]}
  VMFNE: {is: [FloatPredicate, Symmetric], funct6: 0b011100, shapes: [VV, VF]}
  VMFLT: {is: FloatPredicate,              funct6: 0b011011, shapes: [VV, VF]}
  VMFLE: {is: FloatPredicate,              funct6: 0b011001, shapes: [VV, VF]}
  VMFGT: {is: FloatPredicate,              funct6: 0b011101, shapes: [VF]}
  VMFGE: {is: FloatPredicate,              funct6: 0b011111, shapes: [VF]}

  VFMERGE: {is: Carrying, funct6: 0b010111, shapes: [VFM], category: $(OPF), flags: [Select]}
  VFMV_V:  {is: Splat,    funct6: 0b010111, shapes: [F],   category: $(OPF)}

  VFCVT_XU_F_V:      {is: [Convert, RoundsByFrm],                 select: 0b00000}
  VFCVT_X_F_V:       {is: [Convert, RoundsByFrm],                 select: 0b00001}
  VFCVT_F_XU_V:      {is: [Convert, RoundsByFrm],                 select: 0b00010}
  VFCVT_F_X_V:       {is: [Convert, RoundsByFrm],                 select: 0b00011}
  VFCVT_RTZ_XU_F_V:  {is: Convert,                                select: 0b00110}
  VFCVT_RTZ_X_F_V:   {is: Convert,                                select: 0b00111}
  VFWCVT_XU_F_V:     {is: [Widening, RoundsByFrm, WiderInteger],  select: 0b01000}
  VFWCVT_X_F_V:      {is: [Widening, RoundsByFrm, WiderInteger],  select: 0b01001}
  VFWCVT_F_XU_V:     {is: Widening,                               select: 0b01010}
  VFWCVT_F_X_V:      {is: Widening,                               select: 0b01011}
  VFWCVT_F_F_V:      {is: [Widening, TwoFormats],                 select: 0b01100}
  VFWCVT_RTZ_XU_F_V: {is: [Widening, WiderInteger],               select: 0b01110}
  VFWCVT_RTZ_X_F_V:  {is: [Widening, WiderInteger],               select: 0b01111}
  VFNCVT_XU_F_W:     {is: [Narrowing, RoundsByFrm],               select: 0b10000}
  VFNCVT_X_F_W:      {is: [Narrowing, RoundsByFrm],               select: 0b10001}
  VFNCVT_F_XU_W:     {is: [Narrowing, RoundsByFrm, WiderInteger], select: 0b10010}
  VFNCVT_F_X_W:      {is: [Narrowing, RoundsByFrm, WiderInteger], select: 0b10011}
  VFNCVT_F_F_W:      {is: [Narrowing, RoundsByFrm, TwoFormats],   select: 0b10100}
  VFNCVT_ROD_F_F_W:  {is: [Narrowing, TwoPrecisions],             select: 0b10101}
  VFNCVT_RTZ_XU_F_W: {is: Narrowing,                              select: 0b10110}
  VFNCVT_RTZ_X_F_W:  {is: Narrowing,                              select: 0b10111}

aliases:
  VFNEG_V:  {is: MaskedAlias, plain: VFSGNJN_VV, operands: "$vd, $vs2", with: {vs1: vs2}, print: true}
  VFABS_V:  {is: MaskedAlias, plain: VFSGNJX_VV, operands: "$vd, $vs2", with: {vs1: vs2}, print: true}
  VMFGT_VV: {is: MaskedAlias, plain: VMFLT_VV,   operands: "$vd, $vs1, $vs2"}
  VMFGE_VV: {is: MaskedAlias, plain: VMFLE_VV,   operands: "$vd, $vs1, $vs2"}
