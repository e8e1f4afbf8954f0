# Floating-point arithmetic. PTX has no exception flags, and each instruction names its own rounding.
templates:
  # Forms _f32 and _f64.
  Float: {is: SingleFlushes, types: $(floats)}

  # Without a rounding modifier, ptxas may fuse the instruction with another.
  Fusable: {is: Rounds, roundings: fusable_rounding}

  # op.approx d, a: form _f32
  Approximate: {is: [Unary, Flushes], types: [f32]}

instructions:
  COPYSIGN:     {is: Binary, types: $(floats)}
  ADD:          {is: [Commutes, Fusable, Float]}
  SUB:          {is: [Binary, Fusable, Float]}
  MUL:          {is: [Commutes, Fusable, Float]}
  FMA:          {is: [Ternary, Rounds, Float], flags: [Commutable]}
  DIV:          {is: [Binary, Rounds, Float]}
  DIV_APPROX:   {is: [Binary, Flushes], types: [f32]}
  DIV_FULL:     {is: [Binary, Flushes], types: [f32]}
  ABS:          {is: [Unary, Float]}
  NEG:          {is: [Unary, Float]}
  MIN:          {is: [Commutes, Float]}
  MAX:          {is: [Commutes, Float]}
  RCP:          {is: [Unary, Rounds, Float]}
  RCP_APPROX:   {is: Approximate}
  SQRT:         {is: [Unary, Rounds, Float]}
  SQRT_APPROX:  {is: Approximate}
  RSQRT_APPROX: {is: Approximate, types: $(floats)}
  SIN_APPROX:   {is: Approximate}
  COS_APPROX:   {is: Approximate}
  LG2_APPROX:   {is: Approximate}
  EX2_APPROX:   {is: Approximate}
  TANH_APPROX:  {is: Unary, types: [f32]}
