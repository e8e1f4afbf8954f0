# Floating-point arithmetic of SVE and SVE2: on two vectors, with a constant, on one vector, and across a vector.
defaults: {is: SveNeeds}

operand_types:
  sve_half_or_one: {kind: imm, stored: {i: 1}, value: "i ? 1.0 : 0.5", print: float, doc: 0.5 or 1.0}
  sve_half_or_two: {kind: imm, stored: {i: 1}, value: "i ? 2.0 : 0.5", print: float, doc: 0.5 or 2.0}
  sve_zero_or_one: {kind: imm, stored: {i: 1}, value: "i ? 1.0 : 0.0", print: float, doc: 0.0 or 1.0}

private_templates:
  SveFloatThree: {is: [SveThree, SveFloat], params: [op], encoding: {21: 0, 15..13: 0, 12..10: $(op)}}
  SveFloatBinary: {is: [SveDestructive, SveFloat], params: [op], encoding: {21..20: 0, 19..16: $(op), 15..13: 0b100}}
  # _pm_zs, and _pm_zs_i with one of two constants in the place of zm.
  SveFloatOrConstant: {is: [SveFloatBinary, SveFloatSources]}
  SveFloatSources:
    params: [constant]
    forms:
      "": {relations: {immediate: $(name)$(words)_i}}
      _i:
        without: {ins: [zm]}
        ins: {imm: $(constant)}
        asm: "$(mnemonic) $zd.$(t), $pg/m, $old.$(t), #$imm"
        encoding: {21..20: 1, 19..16: $(8 | op), 9..5: imm}
  SveFloatPairwise:
    is: [SvePairwise, SveFloat]
    params: [op]
    needs: [[SVE2, SME]]
    encoding: {31..24: 0x64, 21..19: 0b010, 18..16: $(op), 15..13: 0b100}
  SveFloatUnary: {is: [SveUnary, SveFloat], params: [op], encoding: {21..20: 0, 19..16: $(op), 15..13: 0b101}}
  SveFloatEstimate:
    is: [SveSized, Sve2Source, SveFloat]
    params: [op]
    asm: "$(mnemonic) $zd.$(t), $zn.$(t)"
    encoding: {21..19: 0b001, 18..16: $(op), 15..10: 0b001100}
  SveFloatReduction:
    is: [SveReduction, SveFloat]
    params: [op]
    sched: VectorReduce
    encoding: {21..16: $(op), 15..13: 0b001}

instructions:
  FADD:
    - {is: [SveFloatThree, SveCommutes], op: 0b000}
    - {is: SveFloatOrConstant,           op: 0b0000, constant: sve_half_or_one}
  FSUB:
    - {is: SveFloatThree,                op: 0b001}
    - {is: SveFloatOrConstant,           op: 0b0001, constant: sve_half_or_one}
  FMUL:
    - {is: [SveFloatThree, SveCommutes], op: 0b010}
    - {is: SveFloatOrConstant,           op: 0b0010, constant: sve_half_or_two}
  FSUBR:   {is: SveFloatOrConstant, op: 0b0011, constant: sve_half_or_one}
  FMAXNM:  {is: SveFloatOrConstant, op: 0b0100, constant: sve_zero_or_one}
  FMINNM:  {is: SveFloatOrConstant, op: 0b0101, constant: sve_zero_or_one}
  FMAX:    {is: SveFloatOrConstant, op: 0b0110, constant: sve_zero_or_one}
  FMIN:    {is: SveFloatOrConstant, op: 0b0111, constant: sve_zero_or_one}
  FABD:    {is: SveFloatBinary,     op: 0b1000}
  FSCALE:  {is: SveFloatBinary,     op: 0b1001}
  FMULX:   {is: SveFloatBinary,     op: 0b1010}
  FDIVR:   {is: SveFloatBinary,     op: 0b1100, sched: VectorDivide}
  FDIV:    {is: SveFloatBinary,     op: 0b1101, sched: VectorDivide}

  FTSMUL:  {is: SveFloatThree, op: 0b011, needs: [SVE]}
  FRECPS:  {is: SveFloatThree, op: 0b110, sched: FloatFused}
  FRSQRTS: {is: SveFloatThree, op: 0b111, sched: FloatFused}
  FCLAMP:
    is: [SveThree, SveOverwrites, SveFloat]
    needs: [[SVE2p1, SME2]]
    encoding: {31..24: 0x64, 21: 1, 15..10: 0b001001}
  FCADD:
    is: [SveDestructive, SveRotated, SveFloat]
    ins: {rotation: odd_rotation}
    encoding: {31..24: 0x64, 21..17: 0, 16: rotation, 15..13: 0b100}

  FADDP:   {is: SveFloatPairwise, op: 0b000}
  FMAXNMP: {is: SveFloatPairwise, op: 0b100}
  FMINNMP: {is: SveFloatPairwise, op: 0b101}
  FMAXP:   {is: SveFloatPairwise, op: 0b110}
  FMINP:   {is: SveFloatPairwise, op: 0b111}

  FRINTN:  {is: SveFloatUnary, op: 0b0000}
  FRINTP:  {is: SveFloatUnary, op: 0b0001}
  FRINTM:  {is: SveFloatUnary, op: 0b0010}
  FRINTZ:  {is: SveFloatUnary, op: 0b0011}
  FRINTA:  {is: SveFloatUnary, op: 0b0100}
  FRINTX:  {is: SveFloatUnary, op: 0b0110}
  FRINTI:  {is: SveFloatUnary, op: 0b0111}
  FRECPX:  {is: SveFloatUnary, op: 0b1100}
  FSQRT:   {is: SveFloatUnary, op: 0b1101, sched: VectorDivide}

  FRECPE:  {is: SveFloatEstimate, op: 0b110}
  FRSQRTE: {is: SveFloatEstimate, op: 0b111}

  FADDV:   {is: SveFloatReduction, op: 0b000000}
  FMAXNMV: {is: SveFloatReduction, op: 0b000100}
  FMINNMV: {is: SveFloatReduction, op: 0b000101}
  FMAXV:   {is: SveFloatReduction, op: 0b000110}
  FMINV:   {is: SveFloatReduction, op: 0b000111}
  # Adds the elements to a scalar, in order.
  FADDA:
    is: SveFloatReduction
    op: 0b011000
    needs: [SVE]
    let: {words: _$(t)_p_$(t)_z$(t)}
    ins: {old: FPR$(esize)}
    order: [pg, old]
    tied: {old: vd}
    asm: "fadda $vd, $pg, $old, $zn.$(t)"
