# Other spellings of integer.yaml's instructions. Of those that are printed, the first that fits is taken.
operand_types:
  field_width$(1 << k): {for: {k: [5, 6]}, kind: imm, bits: $(k), bias: 1}
  # What the text of add, sub, cmp and cmn may have in the place of imm and shift.
  addend$(n)$(ending):
    for: {n: [32, 64], ending: ["", _high]}
    let: {step: "$(ending == '' ? 1 : 4096)"}
    doc: -4095 to 4095, or 4096 times such a number
    kind: imm
    bits: "$(ending == '' ? 13 : 25)"
    signed: true
    align: $(step)
    min: $(-4095 * step)
    modulo: $(n)

private_templates:
  PrintedAlias: {is: BothWidths, print: true}

  # `head` is the text up to the last source, and `adds` the instruction. A negative number makes it `subtracts`.
  AddedConstant:
    params: [head, adds, subtracts]
    of: $(subtracts)_$(r)_i
    ins: {value: addend$(width)_high}
    asm: "$(head), #$value"
    forms:
      _high:          {with: {imm: "value >> 12", shift: 12}, of: $(adds)_$(r)_i}
      _negative_high: {with: {imm: "-value >> 12", shift: 12}}
      _negative:      {with: {imm: "-value"}, ins: {value: addend$(width)}, asm: "$(head), #$value$[, lsl #$shift$]"}

  # Beside sp, the extension that changes nothing is written as lsl, or left out.
  BesideStackPointer:
    params: [head]
    asm: "$(head), $rm$[, lsl #$amount$]"
    with: {extend: "$(sf ? 'uxtx' : 'uxtw')"}
    where: "rn == 31"
    print: true

  # The forms of adds or subs that discard the result.
  Comparison:
    params: [base]
    with: {rd: $(zr)}
    print: true
    forms:
      _i:        {of: $(base)_$(r)_i,      asm: "$(lower name) $rn, #$imm$[, lsl #$shift$]"}
      _shift:    {of: $(base)_$(r)_shift,  asm: "$(lower name) $rn, $rm$[, $shift #$amount$]"}
      _sp:       {of: $(base)_$(r)_extend, is: BesideStackPointer, head: "$(lower name) $rn"}
      _extend:   {of: $(base)_$(r)_extend, asm: "$(lower name) $rn, $rm, $extend$[ #$amount$]"}
      _w_extend: {of: $(base)_x_w_extend,  asm: "$(lower name) $rn, $rm, $extend$[ #$amount$]", when: {r: x}}

  # op rd, rm, shift #amount
  FromZero: {is: PrintedAlias, asm: "$(lower name) $rd, $rm$[, $shift #$amount$]", with: {rn: $(zr)}}

  # mov rd, #value. `bits` are those that the instruction places.
  MovedConstant:
    is: PrintedAlias
    ins: {value: value$(width)}
    asm: "mov $rd, #$value"
  MovedHalf:
    is: MovedConstant
    params: [flip]
    let: {bits: "($(flip)value)"}
    with: {shift: "lowest($(bits)[$(width - 1):0]) & 48", imm: "$(bits)[$(width - 1):shift]"}
    inverse: {value: "sext($(flip)(imm << shift), $(width))"}

  # op rd, rn, #value, for an instruction that takes the value's complement
  InvertedMask:
    is: BothWidths
    words: _i
    ins: {value: value$(width)}
    asm: "$(lower name) $rd, $rn, #$value"
    with: {imm: "(~value)[$(width - 1):0]"}

  # op rd, rn, #lsb, #width
  NamedField:
    is: PrintedAlias
    ins: {lsb: bit_of$(width), width: field_width$(width)}
    asm: "$(lower name) $rd, $rn, #$lsb, #$width"
    where: "lsb + width <= $(width)"
  ExtractedField: {is: NamedField, with: {immr: lsb, imms: "lsb + width - 1"}}
  InsertedField:  {is: NamedField, with: {immr: "-lsb & $(width - 1)", imms: "width - 1"}}
  # op rd, wn
  LowField: {is: PrintedAlias, asm: "$(lower name) $rd, ${rn:GPR32}", with: {immr: 0}}
  # A write of a w register clears the upper half, so one instruction serves both widths.
  ZeroExtended: {is: LowField, of: UBFM_w_i, asm: "$(lower name) ${rd:$(gpr)}, $rn", print: $(!sf)}
  # op rd, rn, #shift
  ShiftedRight: {is: PrintedAlias, words: _i, asm: "$(lower name) $rd, $rn, #$immr", with: {imms: $(width - 1)}}

  # The instruction has the opposite condition, which al and nv lack.
  OnCondition: {is: PrintedAlias, ins: {holds: condition}, with: {cond: "holds ^ 1"}, where: "holds < 14"}
  SetOnCondition:    {is: OnCondition, asm: "$(lower name) $rd, $holds", with: {rn: $(zr), rm: $(zr)}}
  ChangeOnCondition: {is: OnCondition, asm: "$(lower name) $rd, $rn, $holds", with: {rm: rn}}

  ThreeRegisterAlias: {is: PrintedAlias, asm: "$(lower name) $rd, $rn, $rm"}
  PlainProduct:       {is: ThreeRegisterAlias, with: {ra: $(zr)}}

aliases:
  MOV_SP:
    {is: PrintedAlias, of: ADD_$(r)_i, asm: "mov $rd, $rn", with: {imm: 0, shift: 0}, where: "rd == 31 || rn == 31"}
  MOV: {is: PrintedAlias, of: ORR_$(r)_shift, asm: "mov $rd, $rm", with: {rn: $(zr), shift: lsl, amount: 0}}

  # A constant is made by movz if that can, else by movn, else by orr.
  MOV_WIDE:     {is: MovedHalf, of: MOVZ_$(r)_i, flip: ""}
  MOV_INVERTED: {is: MovedHalf, of: MOVN_$(r)_i, flip: "~", print: "$(sf) || imm != 0xffff"}
  MOV_BITMASK:
    is: MovedConstant
    of: ORR_$(r)_i
    with: {rn: $(zr), imm: "value[$(width - 1):0]"}
    inverse: {value: "sext(imm, $(width))"}
    print: "imm[$(width - 1):lowest(imm) & 48][63:16] && (~imm)[$(width - 1):lowest(~imm) & 48][63:16]"

  CMN: {is: [BothWidths, Comparison], base: ADDS}
  CMP: {is: [BothWidths, Comparison], base: SUBS}

  $(op)_SP:
    for: {op: [ADD, ADDS, SUB, SUBS]}
    is: [BothWidths, BesideStackPointer]
    of: $(op)_$(r)_extend
    head: "$(lower op) $rd, $rn"
    where: "rn == 31 || $(op in ['ADD', 'SUB']) && rd == 31"

  ADD:          {is: [BothWidths, AddedConstant], head: "add $rd, $rn",  adds: ADD,  subtracts: SUB}
  ADDS:         {is: [BothWidths, AddedConstant], head: "adds $rd, $rn", adds: ADDS, subtracts: SUBS}
  SUB:          {is: [BothWidths, AddedConstant], head: "sub $rd, $rn",  adds: SUB,  subtracts: ADD}
  SUBS:         {is: [BothWidths, AddedConstant], head: "subs $rd, $rn", adds: SUBS, subtracts: ADDS}
  CMN_CONSTANT: {is: [BothWidths, AddedConstant], head: "cmn $rn", adds: ADDS, subtracts: SUBS, with: {rd: $(zr)}}
  CMP_CONSTANT: {is: [BothWidths, AddedConstant], head: "cmp $rn", adds: SUBS, subtracts: ADDS, with: {rd: $(zr)}}

  NEG:  {is: FromZero, of: SUB_$(r)_shift}
  NEGS: {is: FromZero, of: SUBS_$(r)_shift}
  MVN:  {is: FromZero, of: ORN_$(r)_shift}
  NGC:  {is: FromZero, of: SBC_$(r),  asm: "ngc $rd, $rm"}
  NGCS: {is: FromZero, of: SBCS_$(r), asm: "ngcs $rd, $rm"}

  TST:
    - {is: PrintedAlias, words: _i, of: ANDS_$(r)_i, asm: "tst $rn, #$imm", with: {rd: $(zr)}}
    - {is: PrintedAlias, of: ANDS_$(r)_shift, asm: "tst $rn, $rm$[, $shift #$amount$]", with: {rd: $(zr)}}

  BIC:  {is: InvertedMask, of: AND_$(r)_i}
  BICS: {is: InvertedMask, of: ANDS_$(r)_i}
  ORN:  {is: InvertedMask, of: ORR_$(r)_i}
  EON:  {is: InvertedMask, of: EOR_$(r)_i}

  ASR: [{is: ThreeRegisterAlias, of: ASRV_$(r)}, {is: ShiftedRight, of: SBFM_$(r)_i}]
  LSR: [{is: ThreeRegisterAlias, of: LSRV_$(r)}, {is: ShiftedRight, of: UBFM_$(r)_i}]
  LSL:
    - {is: ThreeRegisterAlias, of: LSLV_$(r)}
    - is: PrintedAlias
      words: _i
      of: UBFM_$(r)_i
      ins: {shift: bit_of$(width)}
      asm: "lsl $rd, $rn, #$shift"
      with: {immr: "-shift & $(width - 1)", imms: "$(width - 1) - shift"}
  ROR:
    - {is: ThreeRegisterAlias, of: RORV_$(r)}
    - {is: PrintedAlias, words: _i, of: EXTR_$(r)_i, asm: "ror $rd, $rn, #$lsb", with: {rm: rn}}

  SXTB: {is: LowField, of: SBFM_$(r)_i, with: {imms: 7}}
  SXTH: {is: LowField, of: SBFM_$(r)_i, with: {imms: 15}}
  SXTW: {is: LowField, of: SBFM_$(r)_i, with: {imms: 31}, widths: [x]}
  UXTB: {is: ZeroExtended, with: {imms: 7}}
  UXTH: {is: ZeroExtended, with: {imms: 15}}
  UXTW: {is: LowField, of: UBFM_$(r)_i, with: {imms: 31}, print: false, widths: [x]}

  BFC:   {is: InsertedField,  of: BFM_$(r)_i, asm: "bfc $rd, #$lsb, #$width", with: {rn: $(zr)}}
  SBFX:  {is: ExtractedField, of: SBFM_$(r)_i}
  BFXIL: {is: ExtractedField, of: BFM_$(r)_i}
  UBFX:  {is: ExtractedField, of: UBFM_$(r)_i}
  SBFIZ: {is: InsertedField,  of: SBFM_$(r)_i}
  BFI:   {is: InsertedField,  of: BFM_$(r)_i}
  UBFIZ: {is: InsertedField,  of: UBFM_$(r)_i}

  REV64_x: {of: REV_x, asm: "rev64 $rd, $rn"}

  CSET:  {is: SetOnCondition,    of: CSINC_$(r)_i}
  CSETM: {is: SetOnCondition,    of: CSINV_$(r)_i}
  CINC:  {is: ChangeOnCondition, of: CSINC_$(r)_i}
  CINV:  {is: ChangeOnCondition, of: CSINV_$(r)_i}
  CNEG:  {is: ChangeOnCondition, of: CSNEG_$(r)_i}

  MUL:    {is: PlainProduct, of: MADD_$(r)}
  MNEG:   {is: PlainProduct, of: MSUB_$(r)}
  SMULL:  {is: PlainProduct, of: SMADDL_x_w_x, widths: [x]}
  SMNEGL: {is: PlainProduct, of: SMSUBL_x_w_x, widths: [x]}
  UMULL:  {is: PlainProduct, of: UMADDL_x_w_x, widths: [x]}
  UMNEGL: {is: PlainProduct, of: UMSUBL_x_w_x, widths: [x]}
