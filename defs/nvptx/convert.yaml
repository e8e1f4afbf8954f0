# Moves and conversions.
operand_types:
  variable: {kind: opaque, doc: The name of a variable}

let:
  all_integers: [s8, u8, $(integers)]
  all_floats: [f16, $(floats)]

templates:
  # cvt d, a: a form such as _f32_s64 for each pair of `results` and `sources`
  Convert:
    is: Ptx
    params: [results, sources]
    outs: {d: "$(class_of[to])"}
    ins: {a: "$(class_of[from])"}
    asm: "cvt$(modifiers).$(to).$(from) $d, $a;"
    forms:
      _$(to)_$(from): {for: {to: $(results), from: $(sources)}, is: EitherFlushes}
  EitherFlushes: {when: [{to: f32}, {from: f32}], is: Flushes}

  # The result is a whole number.
  RoundsWhole: {is: Rounds, roundings: whole_rounding}

  # cvta d, a: a form for each state space
  ConvertAddress:
    is: Ptx
    outs: {d: Int64Regs}
    ins: {a: Int64Regs}
    asm: "$(dotted name).$(space).u64 $d, $a;"
    forms:
      _$(upper space): {for: {space: [global, shared, local, const]}}

instructions:
  MOV:
    is: [Typed, RegisterOrImmediate]
    types: [pred, $(untyped), $(floats)]
    last: a
    outs: {d: $(register)}
    asm: "$(mnemonic) $d, $a;"
    forms:
      r: {flags: [MoveReg, CheapAsAMove]}
      i: {flags: [MoveImm, CheapAsAMove, Rematerializable]}
  MOV_SPECIAL: {is: Ptx, outs: {d: Int32Regs}, ins: {a: SpecialRegs}, asm: "mov.u32 $d, $a;"}
  MOV_ADDRESS: {is: Ptx, outs: {d: Int64Regs}, ins: {a: variable},    asm: "mov.u64 $d, $a;"}

  # The same bits in a register of the other kind. A floating-point constant is loaded this way.
  MOV_b$(bits)_f$(bits):
    {for: {bits: [32, 64]}, is: Ptx, outs: {d: Int$(bits)Regs}, ins: {a: Float$(bits)Regs}, asm: "mov.b$(bits) $d, $a;", flags: [Bitcast]}
  MOV_f$(bits)_b$(bits):
    {for: {bits: [32, 64]}, is: Ptx, outs: {d: Float$(bits)Regs}, ins: {a: Int$(bits)Regs}, asm: "mov.b$(bits) $d, $a;", flags: [Bitcast]}

  CVTA:    {is: ConvertAddress, doc: From an address in a state space to a generic one}
  CVTA_TO: {is: ConvertAddress, doc: From a generic address to one in a state space}

  CVT:
    - {is: Convert,                results: $(all_integers), sources: $(all_integers)}
    - {is: [Convert, RoundsWhole], results: $(all_integers), sources: $(all_floats)}
    - {is: [Convert, Rounds],      results: $(all_floats),   sources: $(all_integers)}
    - {is: [Convert, Rounds],      results: [f16],           sources: [f32, f64]}
    - {is: [Convert, Rounds],      results: [f32],           sources: [f64]}
    - {is: Convert,                results: [f32, f64],      sources: [f16]}
    - {is: Convert,                results: [f64],           sources: [f32]}
    - {is: [Convert, RoundsWhole], results: [$(t)],          sources: [$(t)], for: {t: $(all_floats)}}
