# Integer arithmetic, logic and shifts.
let:
  doubled: {s16: Int32Regs, u16: Int32Regs, s32: Int64Regs, u32: Int64Regs}

templates:
  # The result is twice as wide as the factors.
  Widens: {types: [s16, s32, u16, u32], result: "$(doubled[t])"}

  # The last operand is a count of bits.
  Counted: {last_register: Int32Regs, last_immediate: i32imm}

instructions:
  ADD:      {is: Commutes, types: $(integers), flags: [Add]}
  SUB:      {is: Binary,   types: $(integers)}
  MUL_LO:   {is: Commutes, types: $(integers)}
  MUL_HI:   {is: Commutes, types: $(integers)}
  MUL_WIDE: {is: [Commutes, Widens]}
  MAD_LO:   {is: Ternary,  types: $(integers), flags: [Commutable]}
  MAD_HI:   {is: Ternary,  types: $(integers), flags: [Commutable]}
  MAD_WIDE: {is: [Ternary, Widens], flags: [Commutable], last_register: $(result), last_immediate: "i$(16 * bytes_of[t])imm"}
  MUL24_LO: {is: Commutes, types: [s32, u32]}
  MUL24_HI: {is: Commutes, types: [s32, u32]}
  SAD:      {is: Ternary,  types: $(integers), flags: [Commutable]}
  DIV:      {is: Binary,   types: $(integers)}
  REM:      {is: Binary,   types: $(integers)}
  ABS:      {is: Unary,    types: $(signed_integers)}
  NEG:      {is: Unary,    types: $(signed_integers)}
  MIN:      {is: Commutes, types: $(integers)}
  MAX:      {is: Commutes, types: $(integers)}
  POPC:     {is: Unary,    types: [b32, b64], result: Int32Regs}
  CLZ:      {is: Unary,    types: [b32, b64], result: Int32Regs}
  BFIND:    {is: Unary,    types: [s32, s64, u32, u64], result: Int32Regs}
  BREV:     {is: Unary,    types: [b32, b64]}

  AND:      {is: Commutes, types: [pred, $(untyped)]}
  OR:       {is: Commutes, types: [pred, $(untyped)]}
  XOR:      {is: Commutes, types: [pred, $(untyped)]}
  NOT:      {is: Unary,    types: [pred, $(untyped)]}
  CNOT:     {is: Unary,    types: $(untyped)}
  SHL:      {is: [Binary, Counted], types: $(untyped)}
  SHR:      {is: [Binary, Counted], types: $(integers)}
