# What a vector instruction does, and how it departs from its shape.
templates:
  # Kinds of work, other than simple integer and logical operations.
  Shuffle:       {let: {unit: Shuffle}}
  IntProduct:    {let: {unit: VectorMultiply}}
  Crypto:        {let: {unit: Crypto}}
  FloatAdd:      {is: Raises, let: {unit: FloatAdd}}
  FloatMultiply: {is: Raises, let: {unit: FloatMultiply}}
  FloatDivide:   {is: Raises, let: {unit: FloatDivide}}
  Convert:       {is: Raises, let: {unit: Convert}}
  PlainLoad:     {follows: Vector, let: {load_unit: Load}}

  # Floating point that neither reads MXCSR nor raises exceptions.
  QuietAdd:      {let: {unit: FloatAdd}}
  QuietMultiply: {let: {unit: FloatMultiply}}
  QuietDivide:   {let: {unit: FloatDivide}}
  QuietConvert:  {let: {unit: Convert}}

  # MayRaiseFPException stands for the sticky exception bits of MXCSR, so that is a use and not a def.
  Raises:    {is: Denormals, flags: [MayRaiseFPException]}
  Denormals: {implicit_uses: [MXCSR]}

  # A byte follows the other operands.
  Imm:
    follows: [Vector, Sources, Destinations]
    let: {immediate: ", $imm", after: $(after)_i8}
    ins: {imm: u8imm}
    encoding: {imm: imm}

  # The byte is a predicate, which is written inside the mnemonic where it has a name.
  Predicate: {is: Imm, params: [spelled], asm: ["$(spelled) $(operands)", "$(mnemonic) $(operands), $imm"]}

  # The byte has names that are read but not printed.
  NamedImm: {is: Imm, params: [spelled], asm: ["$(mnemonic) $(operands), $imm", "$(spelled) $(operands)"]}

  # The byte picks an element, which moves from or to a general register or memory.
  Lane: {is: [Imm, Shuffle], let: {rm: "$(width == 64 ? 'r64' : 'r32')"}}

  # A last source, which a legacy form takes from xmm0 and a VEX form names in the top of a byte.
  Xmm0:
    follows: Sources
    let: {after: _xmm0}
    ins: {src3: only_XMM0}
    asm: ["$(mnemonic) $(operands), $src3", "$(mnemonic) $(operands)"]
  Is4:
    follows: Sources
    let: {operands: "$(operands), $src3", after: _$(vector)}
    ins: {src3: "$(classes[vector])"}
    encoding: {is4: src3}

  # r/m is a part of the vector's length. An MMX unpack reads only the half that it uses.
  Half:      {let: {width: $(length / 2)}}
  Quarter:   {let: {width: $(length / 4)}}
  Eighth:    {let: {width: $(length / 8)}}
  LowHalves: {is: Shuffle, let: {width: "$(length == 64 ? 32 : length)"}}

  # r/m is a block of so many elements of so many bits, in a longer vector.
  Block32x4: {follows: Vector, is: Shuffle, let: {width: 128, lengths: [256, 512]}, tuple: T4_32BIT}
  Block64x2: {follows: Vector, is: Shuffle, let: {width: 128, lengths: [256, 512]}, tuple: T2_64BIT}
  Block32x8: {follows: Vector, is: Shuffle, let: {width: 256, lengths: [512]},      tuple: T8_32BIT}
  Block64x4: {follows: Vector, is: Shuffle, let: {width: 256, lengths: [512]},      tuple: T4_64BIT}

  # The result is narrower than the source.
  ToHalf:    {is: CountedLanes, let: {reg: "$(holder[length / 2])"}}
  ToQuarter: {is: CountedLanes, let: {reg: xmm}}

  # Where the result does not tell the length, a broadcast's token counts the lanes.
  CountedLanes: {follows: Vector, let: {lanes: "$(reg == 'ymm' || 'src1' in ins ? '' : 'x$(width / element)')"}}

  # The result is a vector of all-ones elements in VEX, and a mask in EVEX.
  ToMask: {let: {reg: "$(scheme == 'evex' ? 'k' : vector)"}}

  # Forms that are left out. Without a memory form there is no tuple.
  RegisterOnly: {follows: [Vector, Splat], let: {only: register}, tuple: }
  MemoryOnly:   {let: {only: memory}}
  NoMask:       {let: {maskable: no}}
  Wide:         {let: {lengths: [256, 512]}}

  # The mask does not make the destination a source.
  NoMerge: {let: {merges: no}}

  # The memory form does not compute what the register form does.
  NoFold: {let: {folds: no}}

  # Every form, the register form or the memory form repeats what another opcode does.
  Rev:         {follows: Vector, let: {alternative: _rev}}
  RevRegister: {follows: Vector, let: {alternative: "$(access == 'none' ? '_rev' : '')"}}
  RevMemory:   {follows: Vector, let: {alternative: "$(access == 'none' ? '' : '_rev')"}}

  # The EVEX form came first, so the text asks for the other with {vex}.
  LateVex: {encoding: {explicit: $(scheme == 'vex')}}

  # Only the elements that the mask selects are in memory, side by side.
  Dense: {follows: Vector, is: Shuffle, let: {memory_type: mem_upto}}

  # Facts that hold of only some forms. Each is applied as a form, so that it comes after the choice of r/m and mask.
  Commutes:  {follows: Sources, forms: [{is: SwapsSources}]}
  WholeCopy: {follows: [Sources, Destinations], forms: [{is: CopiesRegister}]}

  SwapsSources:   {when: {access: none},             flags: [Commutable], commutes: [src1, src2]}
  CopiesRegister: {when: {access: none, masked: ""}, flags: [MoveReg]}

  # The digits of a fused multiply-add number its factors and its addend. The destination can swap with the other factor
  # only where no element of it passes through to the result.
  Fused132: {is: [Ternary, FactorsCommute], let: {factor: src2}}
  Fused213: {is: [Ternary, FactorsCommute], let: {factor: src1}}
  Fused231: {is: [Ternary, Commutes]}

  FactorsCommute: {follows: Sources, forms: [{is: SwapsFactors}]}
  SwapsFactors:
    when: {type: T_YMM, masked: ["", _kz]}
    unless: {factor: src2, access: load}
    flags: [Commutable]
    commutes: [src0, $(factor)]

private_templates:
  # Memory must be aligned to its width, or need not be although the form is a legacy one.
  Aligned:   {memory_align: $(width / 8)}
  Unaligned: {memory_align: 1}
  # The result does not depend on a register that is both its sources.
  Cancels: {cancels: [src1, src2]}
