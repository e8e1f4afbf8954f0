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

  # mov d, a, between an integer and a floating-point register
  Reinterpret: {is: Ptx, params: [t], asm: "mov.$(t) $d, $a;", flags: [Bitcast]}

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

  # A floating-point constant is loaded as an integer, and then moved across.
  MOV_b32_f32: {is: Reinterpret, outs: {d: Int32Regs},   ins: {a: Float32Regs}, t: b32}
  MOV_f32_b32: {is: Reinterpret, outs: {d: Float32Regs}, ins: {a: Int32Regs},   t: b32}
  MOV_b64_f64: {is: Reinterpret, outs: {d: Int64Regs},   ins: {a: Float64Regs}, t: b64}
  MOV_f64_b64: {is: Reinterpret, outs: {d: Float64Regs}, ins: {a: Int64Regs},   t: b64}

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
