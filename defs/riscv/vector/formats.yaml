# What the vector instructions share: masks, the kinds of source, and the rules on overlap.
operand_types:
  simm5: {kind: imm, bits: 5, signed: true, modulo: $(xlen)}

# The categories of arithmetic, as funct3 of their vector-vector shape. A scalar source adds 4.
let:
  OPI: 0b000
  OPF: 0b001
  OPM: 0b010

templates:
  # Any vector instruction; unmasked, unless a form says otherwise.
  Vector:
    is: Wide
    params: [provided_by: [V]]
    major: $(OP_V)
    features: $(provided_by)
    let: {masking: "", group: VR, avoid: "", result: $(group)$(avoid)}
    implicit_uses: [VL, VTYPE]
    groups: {vd: 1, vs1: 1, vs2: 1}
    sched: VectorAlu
    ts_flags: [FormatV]
    encoding: {25: 1}

  # The plain form, and _MASK, which ends in `v0.t` and may not write v0.
  Masks:
    follows: Vector
    forms:
      "": {}
      _MASK:
        ins: {vm: VMV0}
        let: {masking: ", $vm.t", avoid: NoV0}
        ts_flags: [Masked]
        encoding: {25: 0}

  Writes: {outs: {vd: $(result)}, encoding: {11..7: vd}}

  # vtype may ask that tail and masked-off elements keep their values, so the destination is read as well.
  Keeps: {follows: Writes, ins: {old: $(result)}, tied: {old: vd}, order: [old]}

  # The forms of Masks for a result that is a mask.
  MasksBits: {is: [Masks, ToBits], forms: {_MASK: {is: Keeps}}}

  # op vd, vs2, source: a form for each of `shapes`, which are the mnemonic's endings.
  Shapes:
    is: [Vector, Writes]
    params: [funct6, shapes, category, immediate: simm5, sources: "$vs2, $(source)"]
    mnemonic: $(dotted name).$(lower shape)
    ins: {vs2: VR}
    asm: "$(mnemonic) $vd, $(sources)$(masking)"
    encoding: {31..26: $(funct6), 24..20: vs2}
    forms:
      _$(shape):
        for: {shape: $(shapes)}
        is: [VectorSource, IntegerSource, FloatSource, ImmediateSource, SelectedByV0, WideSource, DoubledSource,
             ApartFromVs2, ApartFromVs1, SourcesCommute]

  # What each letter of a shape means. Each of these applies only where its `when` holds.
  VectorSource:
    when: {shape: [VV, WV, VVM, VS, VM, MM, V]}
    ins: {vs1: VR}
    let: {source: $vs1}
    encoding: {19..15: vs1, 14..12: $(category)}
  IntegerSource:
    when: {shape: [VX, WX, VXM, X]}
    ins: {rs1: GPR}
    let: {source: $rs1}
    encoding: {19..15: rs1, 14..12: $(category + 4)}
  FloatSource:
    when: {shape: [VF, WF, VFM, F]}
    ins: {rs1: FPR64}
    let: {source: $rs1}
    encoding: {19..15: rs1, 14..12: $(category + 4)}
  ImmediateSource:
    when: {shape: [VI, WI, VIM, I]}
    ins: {imm: $(immediate)}
    let: {source: $imm}
    encoding: {19..15: "imm[4:0]", 14..12: 0b011}
  SelectedByV0:
    when: {shape: [VVM, VXM, VIM, VFM]}
    ins: {vm: VMV0}
    let: {masking: ", $vm"}
    encoding: {25: 0}
  WideSource:
    when: {shape: [WV, WX, WF], widens: true}
    encoding: {31..26: $(funct6 + 4)}
  ApartFromVs2:
    when: {apart: true}
    unless: {shape: [WV, WX, WF]}
    early_clobber: [vd]
    distinct: [[vd, vs2]]
  ApartFromVs1:
    when: {apart: true, shape: [VV, WV, VM]}
    early_clobber: [vd]
    distinct: [[vd, vs1]]
  SourcesCommute:
    when: {symmetric: true, shape: [VV, VVM, MM]}
    flags: [Commutable]
    commutes: [vs2, vs1]

  # Properties that a row adds. The result of an `Apart` row may not overlap a source, except the wide one of shapes WV, WX and WF.
  Apart:       {let: {apart: true}}
  Widens:      {follows: Vector, is: [Apart, Resizes], let: {widens: true}, groups: {vd: 2}}
  Symmetric:   {let: {symmetric: true}}
  Unsigned:    {immediate: uimm5}
  Accumulates: {sources: "$(source), $vs2"}

  # Element by element, each shape plain and masked.
  Elements: {is: [Shapes, Keeps, Masks]}
  VectorI:  {is: Elements, category: $(OPI)}
  VectorM:  {is: Elements, category: $(OPM)}
  VectorF:  {is: Elements, category: $(OPF), sched: VectorFloat}

  # One mask bit for each element, each shape plain and masked. The result may be v0.
  Predicate: {is: [Shapes, MasksBits, Resizes, Compares], let: {result: VR}}

  # op vd, source: a form for each of `shapes`, never masked.
  Splat:
    is: [Shapes, Keeps]
    without: {ins: [vs2]}
    sources: $(source)
    encoding: {24..20: 0}

  # op vd, vs2, with `select` standing where vs1 would
  OneSource:
    is: [Vector, Writes]
    params: [funct6, select, category: $(OPM)]
    ins: {vs2: VR}
    asm: "$(mnemonic) $vd, $vs2$(masking)"
    encoding: {31..26: $(funct6), 24..20: vs2, 19..15: $(select), 14..12: $(category)}

  # The same, element by element, plain and masked; and with a result that may not overlap the source.
  VectorUnary: {is: [OneSource, Keeps, Masks]}
  Fresh:       {early_clobber: [vd], distinct: [[vd, vs2]]}

  # An alias of the plain and of the masked form of `plain`.
  MaskedAlias:
    params: [plain, operands, spelled: $(dotted name)]
    forms:
      "":    {of: $(plain),      asm: "$(spelled) $(operands)"}
      _MASK: {of: $(plain)_MASK, asm: "$(spelled) $(operands), $vm.t"}

private_templates:
  # The result is a mask, in one register. Its tail may stay as it was, and all of it does if the length is 0.
  ToBits: {follows: [Vector, VectorMemory], groups: {vd: none}, conditional_outs: [vd]}
  # The result's elements have another width than a source's, so it may overlap only some parts of that group.
  Resizes: {early_clobber: [vd]}
  DoubledSource:
    when: {shape: [WV, WX, WF, WI]}
    groups: {vs2: 2}

  # The parts of V. An instruction is in each part that has an element width for which it is legal.
  Zve32x: {let: {provided_by: [[V, Zve32x]]}}
  Zve64x: {let: {provided_by: [[V, Zve64x]]}}
  Zve32f: {let: {provided_by: [[V, Zve32f]]}}
  # Those that have floating point of two widths; and a float beside an integer twice as wide.
  TwoPrecisions: {let: {provided_by: [[V, Zve64d, Zvfh]]}}
  WiderInteger:  {let: {provided_by: [[V, Zve64f, Zvfh]]}}
