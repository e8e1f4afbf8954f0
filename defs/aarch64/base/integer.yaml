# Data processing on general registers. integer-aliases.yaml has mov, cmp, lsl and the other preferred spellings.
defaults: {is: A64, sched: Alu}

operand_types:
  add_shift:    {kind: imm, stored: {sh: 1}, value: "sh << 3 | sh << 2", default: 0}
  half_shift32: {kind: imm, bits: 6, max: 16, align: 16, default: 0}
  half_shift64: {kind: imm, bits: 6, align: 16, default: 0}

  arithmetic_shift: {kind: imm, bits: 2, values: [lsl, lsr, asr], default: 0}
  logical_shift:    {kind: imm, bits: 2, values: [lsl, lsr, asr, ror], default: 0}

  # An extension has one number wherever it stands.
  extend:        {kind: imm, bits: 3, values: [uxtb, uxth, uxtw, uxtx, sxtb, sxth, sxtw, sxtx]}
  extend_of_w:   {kind: imm, bits: 3, values: {uxtb: 0, uxth: 1, uxtw: 2, sxtb: 4, sxth: 5, sxtw: 6}}
  extend_of_x:   {kind: imm, bits: 3, values: {uxtx: 3, sxtx: 7}}
  extend_amount: {kind: imm, bits: 3, max: 4, default: 0}

  byte_label: {kind: pcrel, bits: 21, signed: true}
  page_label: {kind: pcrel, bits: 33, signed: true, align: 4096, pc_align: 4096, rounds: true}

private_templates:
  # op rd, rn
  OneSource:
    outs: {rd: $(gpr)}
    ins: {rn: $(gpr)}
    asm: "$(mnemonic) $rd, $rn"
    encoding: {31: $(sf), 9..5: rn, 4..0: rd}
  # op rd, rn, rm
  TwoSources: {is: OneSource, ins: {rm: $(gpr)}, asm: "$(mnemonic) $rd, $rn, $rm", encoding: {20..16: rm}}
  SourcesCommute: {flags: [Commutable], commutes: [rn, rm]}

  # op rd, rn, rm, shift #amount
  ShiftedRegister:
    is: TwoSources
    ins: {shift: $(shifts), amount: bit_of$(width)}
    asm: "$(mnemonic) $rd, $rn, $rm$[, $shift #$amount$]"
    encoding: {23..22: shift, 15..10: amount}
  # op rd, rn, rm, extend #amount
  ExtendedRegister:
    is: TwoSources
    outs: {rd: "$(s ? gpr : gpr_sp)"}
    ins: {rn: $(gpr_sp), extend: extend, amount: extend_amount}
    asm: "$(mnemonic) $rd, $rn, $rm, $extend$[ #$amount$]"
    encoding: {28..21: 0b01011001, 15..13: extend, 12..10: amount}

  # Makes _i, _shift and _extend, and at 64 bits _w_extend. Only an instruction that sets no flags can write sp.
  AddSubtract:
    params: [op, s]
    encoding: {30: $(op), 29: $(s)}
    forms:
      _i:
        is: OneSource
        outs: {rd: "$(s ? gpr : gpr_sp)"}
        ins: {rn: $(gpr_sp), imm: uimm12, shift: add_shift}
        asm: "$(mnemonic) $rd, $rn, #$imm$[, lsl #$shift$]"
        encoding: {28..23: 0b100010, 22: shift.sh, 21..10: imm}
      _shift:    {is: ShiftedRegister, let: {shifts: arithmetic_shift}, encoding: {28..24: 0b01011, 21: 0}}
      _extend:   {is: ExtendedRegister, ins: {extend: "$(sf ? 'extend_of_x' : 'extend')"}}
      _w_extend: {when: {r: x}, is: ExtendedRegister, ins: {rm: GPR32, extend: extend_of_w}}

  # Makes _shift, and _i unless the instruction inverts its second source.
  Logical:
    params: [opc, inverts: 0]
    encoding: {30..29: $(opc)}
    forms:
      _i:
        unless: $(inverts)
        is: OneSource
        outs: {rd: "$(opc == 0b11 ? gpr : gpr_sp)"}
        ins: {imm: bitmask$(width)}
        asm: "$(mnemonic) $rd, $rn, #$imm"
        encoding: {28..23: 0b100100, 22..10: imm}
      _shift: {is: ShiftedRegister, let: {shifts: logical_shift}, encoding: {28..24: 0b01010, 21: $(inverts)}}

  # op rd, #imm, lsl #shift
  MoveWide:
    is: BothWidths
    params: [opc]
    words: _i
    outs: {rd: $(gpr)}
    ins: {imm: uimm16, shift: half_shift$(width)}
    asm: "$(mnemonic) $rd, #$imm$[, lsl #$shift$]"
    encoding: {31: $(sf), 30..29: $(opc), 28..23: 0b100101, 22..21: "shift[5:4]", 20..5: imm, 4..0: rd}
  MakesConstant: {flags: [MoveImm, Rematerializable, CheapAsAMove]}
  # The destination is read too. That operand comes first among the ins.
  KeepsRest: {ins: {old: $(gpr)}, tied: {old: rd}, order: [old]}

  # op rd, label
  FormsAddress:
    params: [op, low]
    outs: {rd: GPR64}
    asm: "$(mnemonic) $rd, #$target"
    encoding: {31: $(op), 30..29: "target[$(low + 1):$(low)]", 28..24: 0b10000,
               23..5: "target[$(low + 20):$(low + 2)]", 4..0: rd}

  # op rd, rn, #immr, #imms
  BitFieldMove:
    is: [BothWidths, OneSource]
    params: [opc]
    words: _i
    ins: {immr: bit_of$(width), imms: bit_of$(width)}
    asm: "$(mnemonic) $rd, $rn, #$immr, #$imms"
    encoding: {30..29: $(opc), 28..23: 0b100110, 22: $(sf), 21..16: immr, 15..10: imms}

  # The manual's classes of data processing with one source and with two.
  DataOne: {is: [BothWidths, OneSource],  params: [opcode], encoding: {30..16: 0b101101011000000, 15..10: $(opcode)}}
  DataTwo: {is: [BothWidths, TwoSources], params: [opcode], encoding: {30..21: 0b0011010110, 15..10: $(opcode)}}

  # op wd, wn, rm
  Checksum: {is: DataTwo, features: [CRC32], sched: Multiply, widths: [w]}
  ChecksumOfX: {is: Checksum, words: _x, ins: {rm: GPR64}, encoding: {31: 1}}

  # Makes op rd, rn, rm, and _i.
  MinMax:
    params: [opc]
    features: [CSSC]
    forms:
      "":
        is: [TwoSources, SourcesCommute]
        relations: {immediate: $(name)_$(r)_i}
        encoding: {30..21: 0b0011010110, 15..12: 0b0110, 11..10: $(opc)}
      _i:
        is: OneSource
        ins: {imm: "$(opc & 1 ? 'uimm8' : 'simm8')"}
        asm: "$(mnemonic) $rd, $rn, #$imm"
        encoding: {30..20: 0b00100011100, 19..18: $(opc), 17..10: imm}

  # op rd, rn, rm
  WithCarry:
    is: [BothWidths, TwoSources, ReadsFlags]
    params: [op, s]
    encoding: {30: $(op), 29: $(s), 28..21: 0b11010000, 15..10: 0}

  # op rn, rm or #imm, #nzcv, cond. Both would be _x_i, so the first has its registers written out: _x_x_i.
  ConditionalCompare:
    is: [ReadsFlags, SetsFlags]
    params: [op]
    ins: {rn: $(gpr), second: $(gpr), nzcv: uimm4, cond: condition}
    flags: [Compare]
    encoding: {31: $(sf), 30: $(op), 29..21: 0b111010010, 20..16: second, 15..12: cond, 10: 0, 9..5: rn, 4: 0,
               3..0: nzcv}
    forms:
      _$(r)_i:
        asm: "$(mnemonic) $rn, $second, #$nzcv, $cond"
        relations: {immediate: $(name)_$(r)_i}
        encoding: {11: 0}
      _i: {asm: "$(mnemonic) $rn, #$second, #$nzcv, $cond", ins: {second: uimm5}, encoding: {11: 1}}

  # op rd, rn, rm, cond
  ConditionalSelect:
    is: [BothWidths, TwoSources, ReadsFlags]
    params: [op, op2]
    words: _i
    ins: {cond: condition}
    asm: "$(mnemonic) $rd, $rn, $rm, $cond"
    encoding: {30: $(op), 29..21: 0b011010100, 15..12: cond, 11..10: $(op2)}

  Multiplies:
    is: [BothWidths, TwoSources, SourcesCommute]
    params: [op31, o0: 0]
    sched: Multiply
    encoding: {30..24: 0b0011011, 23..21: $(op31), 15: $(o0)}
  # op rd, rn, rm, ra
  MultiplyAdd:  {is: Multiplies, ins: {ra: $(gpr)}, asm: "$(mnemonic) $rd, $rn, $rm, $ra", encoding: {14..10: ra}}
  # op xd, wn, wm, xa
  MultiplyLong: {is: MultiplyAdd, widths: [x], words: _w_x, ins: {rn: GPR32, rm: GPR32}}
  # op xd, xn, xm
  MultiplyHigh: {is: Multiplies, widths: [x], encoding: {14..10: 31}}

  # op wn. The carry is kept.
  EvaluateFlags:
    params: [sz]
    features: [FlagM]
    ins: {rn: GPR32}
    implicit_defs: [N, Z, V]
    asm: "$(mnemonic) $rn"
    encoding: {31..15: 0b00111010000000000, 14: $(sz), 13..10: 0b0010, 9..5: rn, 4..0: 0b01101}

instructions:
  ADD:  {is: [BothWidths, AddSubtract],            op: 0, s: 0}
  ADDS: {is: [BothWidths, AddSubtract, SetsFlags], op: 0, s: 1, flags: [Compare]}
  SUB:  {is: [BothWidths, AddSubtract],            op: 1, s: 0}
  SUBS: {is: [BothWidths, AddSubtract, SetsFlags], op: 1, s: 1, flags: [Compare]}

  ADC:  {is: [WithCarry, SourcesCommute],            op: 0, s: 0}
  ADCS: {is: [WithCarry, SourcesCommute, SetsFlags], op: 0, s: 1}
  SBC:  {is: WithCarry,                              op: 1, s: 0}
  SBCS: {is: [WithCarry, SetsFlags],                 op: 1, s: 1}

  AND:  {is: [BothWidths, Logical],            opc: 0b00}
  BIC:  {is: [BothWidths, Logical],            opc: 0b00, inverts: 1}
  ORR:  {is: [BothWidths, Logical],            opc: 0b01}
  ORN:  {is: [BothWidths, Logical],            opc: 0b01, inverts: 1}
  EOR:  {is: [BothWidths, Logical],            opc: 0b10}
  EON:  {is: [BothWidths, Logical],            opc: 0b10, inverts: 1}
  ANDS: {is: [BothWidths, Logical, SetsFlags], opc: 0b11, flags: [Compare]}
  BICS: {is: [BothWidths, Logical, SetsFlags], opc: 0b11, inverts: 1, flags: [Compare]}

  MOVN: {is: [MoveWide, MakesConstant], opc: 0b00}
  MOVZ: {is: [MoveWide, MakesConstant], opc: 0b10}
  MOVK: {is: [MoveWide, KeepsRest],     opc: 0b11}

  ADR_x_label:  {is: FormsAddress, mnemonic: adr,  op: 0, low: 0,  ins: {target: byte_label}}
  ADRP_x_label: {is: FormsAddress, mnemonic: adrp, op: 1, low: 12, ins: {target: page_label}}

  SBFM: {is: BitFieldMove,              opc: 0b00}
  BFM:  {is: [BitFieldMove, KeepsRest], opc: 0b01}
  UBFM: {is: BitFieldMove,              opc: 0b10}
  EXTR:
    is: [BothWidths, TwoSources]
    words: _i
    ins: {lsb: bit_of$(width)}
    asm: "extr $rd, $rn, $rm, #$lsb"
    encoding: {30..23: 0b00100111, 22: $(sf), 21: 0, 15..10: lsb}

  RBIT:  {is: DataOne, opcode: 0b000000}
  REV16: {is: DataOne, opcode: 0b000001}
  REV32: {is: DataOne, opcode: 0b000010, widths: [x]}
  REV:   {is: DataOne, opcode: $(0b000010 + sf)}
  CLZ:   {is: DataOne, opcode: 0b000100}
  CLS:   {is: DataOne, opcode: 0b000101}
  CTZ:   {is: DataOne, opcode: 0b000110, features: [CSSC]}
  CNT:   {is: DataOne, opcode: 0b000111, features: [CSSC]}
  ABS:   {is: DataOne, opcode: 0b001000, features: [CSSC]}

  UDIV: {is: DataTwo, opcode: 0b000010, sched: Divide}
  SDIV: {is: DataTwo, opcode: 0b000011, sched: Divide}
  LSLV: {is: DataTwo, opcode: 0b001000}
  LSRV: {is: DataTwo, opcode: 0b001001}
  ASRV: {is: DataTwo, opcode: 0b001010}
  RORV: {is: DataTwo, opcode: 0b001011}

  CRC32B:  {is: Checksum,    opcode: 0b010000}
  CRC32H:  {is: Checksum,    opcode: 0b010001}
  CRC32W:  {is: Checksum,    opcode: 0b010010}
  CRC32X:  {is: ChecksumOfX, opcode: 0b010011}
  CRC32CB: {is: Checksum,    opcode: 0b010100}
  CRC32CH: {is: Checksum,    opcode: 0b010101}
  CRC32CW: {is: Checksum,    opcode: 0b010110}
  CRC32CX: {is: ChecksumOfX, opcode: 0b010111}

  SMAX: {is: [BothWidths, MinMax], opc: 0b00}
  UMAX: {is: [BothWidths, MinMax], opc: 0b01}
  SMIN: {is: [BothWidths, MinMax], opc: 0b10}
  UMIN: {is: [BothWidths, MinMax], opc: 0b11}

  CCMN: {is: [BothWidths, ConditionalCompare], op: 0}
  CCMP: {is: [BothWidths, ConditionalCompare], op: 1}

  CSEL:  {is: ConditionalSelect, op: 0, op2: 0b00, flags: [Select]}
  CSINC: {is: ConditionalSelect, op: 0, op2: 0b01}
  CSINV: {is: ConditionalSelect, op: 1, op2: 0b00}
  CSNEG: {is: ConditionalSelect, op: 1, op2: 0b01}

  MADD:   {is: MultiplyAdd,  op31: 0b000}
  MSUB:   {is: MultiplyAdd,  op31: 0b000, o0: 1}
  SMADDL: {is: MultiplyLong, op31: 0b001}
  SMSUBL: {is: MultiplyLong, op31: 0b001, o0: 1}
  SMULH:  {is: MultiplyHigh, op31: 0b010}
  UMADDL: {is: MultiplyLong, op31: 0b101}
  UMSUBL: {is: MultiplyLong, op31: 0b101, o0: 1}
  UMULH:  {is: MultiplyHigh, op31: 0b110}

  SETF8_w:  {is: EvaluateFlags, mnemonic: setf8,  sz: 0}
  SETF16_w: {is: EvaluateFlags, mnemonic: setf16, sz: 1}
  RMIF_x_i:
    mnemonic: rmif
    features: [FlagM]
    ins: {rn: GPR64, shift: uimm6, mask: uimm4}
    conditional_defs: [NZCV]
    asm: "rmif $rn, #$shift, #$mask"
    encoding: {31..21: 0b10111010000, 20..15: shift, 14..10: 0b00001, 9..5: rn, 4: 0, 3..0: mask}
