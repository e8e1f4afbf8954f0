# Arithmetic and logic with a number, and the instructions that fill a vector with one.
defaults: {is: A64, features: [[SVE, SME]]}

operand_types:
  # A byte may move up by eight bits, if the element has room.
  sve_byte_shift: {kind: imm, stored: {f: 1}, value: "f * 8", default: 0}
  # A signed number may also be written as the element's bits.
  sve_any_byte:    {kind: imm, bits: 8, signed: true, modulo: 8}
  sve_simm16_$(t): {for: {t: [h, s, d]}, kind: imm, bits: 16, signed: true, modulo: "$(8 << element_codes[t])"}
  # A byte and its shift, as one number.
  sve_shifted_uimm8: {kind: imm, stored: {up: 1, f: 8}, value: "f << up * 8", doc: "0 to 255, or 256 times such a number"}
  sve_shifted_simm8_$(t):
    for: {t: [h, s, d]}
    doc: -128 to 127, or 256 times such a number
    kind: imm
    stored: {up: 1, f: 8}
    value: "sext(f, 8) << up * 8"
    modulo: "$(8 << element_codes[t])"
  # Any bits of an element.
  sve_element$(n): {for: {n: [8, 16, 32, 64]}, kind: imm, bits: $(n), modulo: $(n), print: hex}

private_templates:
  # The operands `imm` and `shift`, for the number imm << shift.
  SveShiftedByte:
    params: [signed: false]
    let: {number: "#$imm$[, lsl #$shift$]"}
    ins:
      imm: "$(!signed ? 'uimm8' : t == 'b' ? 'sve_any_byte' : 'simm8')"
      shift: "$(t == 'b' ? 'zero_only' : 'sve_byte_shift')"
    encoding: {13: "$(t == 'b' ? 0 : 'shift')", 12..5: imm}
  # The operand `mask`. A pattern that a smaller element holds too has one encoding, which is read as the smaller form.
  SveBitmask:
    is: SveSizes
    let: {words: _z$(t)_i}
    ins: {mask: bitmask$(esize)}
    encoding: {31..24: 0x05, 21..18: 0b0000, 16..11: mask.r}
    forms:
      _zb_i: {special_case_of: [$(name)_zh_i], encoding: {17: 0, 10..9: 0b11, 8..5: mask.s}}
      _zh_i: {special_case_of: [$(name)_zs_i], encoding: {17: 0, 10: 1, 9..5: mask.s}}
      _zs_i: {special_case_of: [$(name)_zd_i], encoding: {17: 0, 10..5: mask.s}}
      _zd_i: {encoding: {17: mask.n, 10..5: mask.s}}

  # op zd.t, zd.t, #imm{, lsl #8}
  SveAddNumber:
    is: [SveSized, SveOverwrites, SveShiftedByte]
    params: [opc]
    let: {words: _z$(t)_i}
    asm: "$(mnemonic) $zd.$(t), $old.$(t), $(number)"
    encoding: {31..24: 0x25, 21..19: 0b100, 18..16: $(opc), 15..14: 0b11}
  # op zd.t, zd.t, #imm
  SveWithByte:
    is: [SveSized, SveOverwrites]
    params: [opc, byte]
    let: {words: _z$(t)_i}
    ins: {imm: $(byte)}
    asm: "$(mnemonic) $zd.$(t), $old.$(t), #$imm"
    encoding: {31..24: 0x25, 21: 1, 20..16: $(opc), 15..13: 0b110, 12..5: imm}
  # op zd.t, zd.t, #mask
  SveWithBitmask:
    is: [SveOverwrites, SveBitmask]
    params: [opc]
    asm: "$(mnemonic) $zd.$(t), $old.$(t), #$mask"
    encoding: {23..22: $(opc)}
  # Forms that set every element to a number.
  SveFills: {let: {words: _z$(t)_i}, outs: {zd: ZPR}, flags: [MoveImm, Rematerializable], encoding: {4..0: zd}}
  # Forms that set the active elements to a number. Any predicate can govern them.
  SveFillsActive:
    is: SveSized
    outs: {zd: ZPR}
    ins: {pg: PPR}
    encoding: {31..24: 0x05, 21..20: 0b01, 19..16: pg, 4..0: zd}
  SveFillsMerging:
    is: SveFillsActive
    let: {words: _z$(t)_pm_i}
    ins: {old: ZPR}
    tied: {old: zd}
    order: [old]
    ts_flags: [AfterEither, Element$(upper t)]

  # An alias that writes `imm` and `shift` as one number, `value`.
  SveWholeNumber:
    with: {shift: "(value & 255) == 0 && value != 0 ? 8 : 0", imm: "value >> shift"}
    inverse: {value: "imm << shift"}
    print: true
  # Aliases of an instruction with a signed byte, as mov and under its `own` mnemonic. `governed` is a predicate's text.
  SveMoveNumber:
    params: [own, governed: ""]
    let: {start: "$zd.$(t), $(governed)"}
    forms:
      _$(spelled)_value:
        for: {spelled: [mov, $(own)]}
        unless: {t: b}
        is: SveWholeNumber
        ins: {value: sve_shifted_simm8_$(t)}
        asm: "$(spelled) $(start)#$value"
        print: $(spelled == 'mov')
      "": {asm: "mov $(start)#$imm$[, lsl #$shift$]", print: true}
      # A halfword's upper byte may be written without its sign.
      _$(spelled)_upper:
        for: {spelled: [mov, $(own)]}
        when: {t: h}
        ins: {byte: uimm8}
        asm: "$(spelled) $(start)#$byte, lsl #8"
        with: {imm: "sext(byte, 8)", shift: 8}

instructions:
  ADD:   {is: SveAddNumber, opc: 0b000}
  SUB:   {is: SveAddNumber, opc: 0b001}
  SUBR:  {is: SveAddNumber, opc: 0b011}
  SQADD: {is: SveAddNumber, opc: 0b100}
  UQADD: {is: SveAddNumber, opc: 0b101}
  SQSUB: {is: SveAddNumber, opc: 0b110}
  UQSUB: {is: SveAddNumber, opc: 0b111}

  SMAX: {is: SveWithByte, opc: 0b01000, byte: simm8}
  UMAX: {is: SveWithByte, opc: 0b01001, byte: uimm8}
  SMIN: {is: SveWithByte, opc: 0b01010, byte: simm8}
  UMIN: {is: SveWithByte, opc: 0b01011, byte: uimm8}
  MUL:  {is: SveWithByte, opc: 0b10000, byte: simm8, sched: VectorMultiply}

  ORR: {is: SveWithBitmask, opc: 0b00}
  EOR: {is: SveWithBitmask, opc: 0b01}
  AND: {is: SveWithBitmask, opc: 0b10}

  DUPM: {is: [SveBitmask, SveFills], asm: "dupm $zd.$(t), #$mask", encoding: {23..22: 0b11}}
  DUP:
    is: [SveSized, SveFills, SveShiftedByte]
    signed: true
    asm: "dup $zd.$(t), $(number)"
    encoding: {31..24: 0x25, 21..14: 0b11100011}
  FDUP:
    is: [SveSized, SveFills]
    sizes: [h, s, d]
    ins: {imm: float8}
    asm: "fdup $zd.$(t), #$imm"
    encoding: {31..24: 0x25, 21..13: 0b111001110, 12..5: imm}

  CPY:
    - is: [SveFillsActive, SveShiftedByte]
      signed: true
      let: {words: _z$(t)_pz_i}
      asm: "cpy $zd.$(t), $pg/z, $(number)"
      encoding: {15..14: 0b00}
    - is: [SveFillsMerging, SveShiftedByte]
      signed: true
      asm: "cpy $zd.$(t), $pg/m, $(number)"
      encoding: {15..14: 0b01}
  FCPY:
    is: SveFillsMerging
    sizes: [h, s, d]
    ins: {imm: float8}
    asm: "fcpy $zd.$(t), $pg/m, #$imm"
    encoding: {15..13: 0b110, 12..5: imm}

aliases:
  $(op)_z$(t)_value:
    for: {op: [ADD, SUB, SUBR, SQADD, UQADD, SQSUB, UQSUB], t: [h, s, d]}
    is: SveWholeNumber
    of: $(op)_z$(t)_i
    ins: {value: sve_shifted_uimm8}
    asm: "$(lower op) $zd.$(t), $old.$(t), #$value"

  # Logic with the complement of a mask.
  $(op.alias)_z$(t)_i:
    for: {op: [{alias: BIC, of: AND}, {alias: EON, of: EOR}, {alias: ORN, of: ORR}], t: [b, h, s, d]}
    of: $(op.of)_z$(t)_i
    let: {width: "$(8 << element_codes[t])"}
    ins: {value: sve_element$(width)}
    asm: "$(lower op.alias) $zd.$(t), $old.$(t), #$value"
    with: {mask: "~value & ones($(width))"}

  MOV_z$(t)_i:       {for: {t: [b, h, s, d]}, is: SveMoveNumber, of: DUP_z$(t)_i, own: dup}
  MOV_z$(t)_p$(m)_i: {for: {t: [b, h, s, d], m: [z, m]}, is: SveMoveNumber, of: CPY_z$(t)_p$(m)_i, own: cpy,
                      governed: "$pg/$(m), "}

  # dupm is written as mov where dup cannot make the value, in decimal if that has 16 bits.
  MOV_z$(t)_mask:
    for: {t: [h, s, d]}
    of: DUPM_z$(t)_i
    let: {width: "$(8 << element_codes[t])", signed: "sext(value, $(width))"}
    asm: "mov $zd.$(t), #$value"
    with: {mask: "value & ones($(width))"}
    where: "$(signed) != sext(value, (value & 255) == 0 ? 16 : 8)"
    print: "value[$(width - 1):$(width / 2)] != value[$(width / 2 - 1):0]"
    forms:
      _signed:   {ins: {value: sve_simm16_$(t)}, inverse: {value: "sext(mask, $(width))"}}
      _unsigned: {unless: {t: h}, ins: {value: uimm16}, inverse: {value: mask}}
      _hex:      {unless: {t: h}, ins: {value: sve_element$(width)}, inverse: {value: mask}}

  FMOV_z$(t)_i:    {for: {t: [h, s, d]}, of: FDUP_z$(t)_i,    asm: "fmov $zd.$(t), #$imm", print: true}
  FMOV_z$(t)_pm_i: {for: {t: [h, s, d]}, of: FCPY_z$(t)_pm_i, asm: "fmov $zd.$(t), $pg/m, #$imm", print: true}
  FMOV_z$(t)_zero:
    for: {t: [h, s, d]}
    ins: {zero: float_zero}
    with: {imm: 0, shift: 0}
    forms:
      "":  {of: DUP_z$(t)_i,    asm: "fmov $zd.$(t), #$zero"}
      _pm: {of: CPY_z$(t)_pm_i, asm: "fmov $zd.$(t), $pg/m, #$zero"}
