# Advanced SIMD: constants, moves of lanes, permutations and table look-ups.
defaults: {is: A64}

operand_types:
  simd_byte:   {kind: imm, bits: 8, modulo: 8}
  simd_signed: {kind: imm, bits: 8, signed: true, modulo: 64}
  simd_lsl_h:  {kind: imm, bits: 4, align: 8, default: 0}
  simd_lsl_s:  {kind: imm, bits: 5, align: 8, default: 0}
  simd_msl:    {kind: imm, stored: {more: 1}, value: "8 << more"}
  simd_byte_mask:
    doc: Each byte is 0x00 or 0xff
    kind: imm
    stored: {f: 8}
    value: "(f[7] << 56 | f[6] << 48 | f[5] << 40 | f[4] << 32 | f[3] << 24 | f[2] << 16 | f[1] << 8 | f[0]) * 255"
    modulo: 64
    default: 0
    print: hex
    digits: 14

private_templates:
  # The class "modified immediate".
  SimdConstant:
    is: [SimdWord, SimdResult, SimdNumber]
    number: imm
    number_type: uimm8
    encoding: {28: 0, 24..19: 0b100000, 18..16: "imm[7:5]", 11: 0, 10: 1, 9..5: "imm[4:0]"}
  SimdSets: {is: SimdConstant, flags: [MoveImm, Rematerializable, CheapAsAMove]}
  # A byte that is shifted within each element, with zeros below it or with ones.
  SimdShifted:
    is: SimdConstant
    params: [combines]
    shapes: $(vhs)
    ins: {shift: simd_lsl_$(element)}
    asm: "$(asm)$[, lsl #$shift$]"
    encoding: {15: $(log == 1), 14: "$(log == 1 ? 0 : 'shift[4]')", 13: "shift[3]", 12: $(combines)}
  SimdOverOnes:
    is: SimdSets
    shapes: $(vs)
    let: {words: $(words)_msl}
    ins: {shift: simd_msl}
    asm: "$(asm), msl #$shift"
    encoding: {15..13: 0b110, 12: shift}

  # The class "copy". The lowest one of bits 20 to 16 gives the element's size, and the lane is above it.
  SimdCopy:
    is: [SimdWord, SimdUnary]
    u: 0
    let: {general: "$(log == 3 ? 'x' : 'w')"}
    sched: VectorPermute
    encoding: {24..21: 0, 20..$(17 + log): lane, $(16 + log)..16: $(1 << log), 15: 0, 10: 1}
  SimdCopyLane: {is: [SimdCopy, SimdLane], lane_of: v$(element)}
  SimdExtract:  {is: SimdCopyLane, params: [opcode], let: {q: $(to == 'x')}, encoding: {14..11: $(opcode)}}
  SimdInsert:   {is: [SimdCopyLane, SimdKeeps], shapes: [vb, vh, vs, vd], order: [old, lane]}

  SimdPermute:
    is: [SimdSized, SimdBinary]
    params: [opcode]
    u: 0
    shapes: $(vbhsd)
    sched: VectorPermute
    encoding: {21: 0, 15: 0, 14..12: $(opcode), 11..10: 0b10}

  # Forms for a table of one to four registers.
  SimdTable:
    is: [SimdSized, SimdResult, SimdList, SimdTableLengths]
    params: [op]
    u: 0
    shapes: $(vb)
    list: rn
    listed: v16b
    suffix: .16b
    let: {words: "$(t)$(list_word == t ? '' : '_$(list_word)_$(t)')"}
    ins: {rn: $(list_class), rm: "$(shape[t].class)"}
    asm: $(asm), $(list_text), $(rm_text)
    sched: VectorPermute
    encoding: {21: 0, 20..16: rm, 15: 0, 14..13: $(length - 1), 12: $(op), 11..10: 0, 9..5: rn}
  SimdTableLengths: {forms: [{for: {length: 1..4}}]}

instructions:
  MOVI:
    - {is: [SimdSets, SimdShifted], u: 0, combines: 0}
    - {is: SimdOverOnes, u: 0}
    - is: SimdSets
      u: 0
      shapes: $(vb)
      number_type: simd_byte
      asm: [$(asm), "$(asm), lsl #${=0}"]
      encoding: {15..12: 0b1110}
    - is: SimdSets
      u: 1
      shapes: [v2d, d]
      number_type: simd_byte_mask
      let: {q: $(t == 'v2d')}
      # The first spelling is llvm-mc's for zero.
      asm: ["movi $(rd_text), #0000000000000000", $(asm)]
      encoding: {15..12: 0b1110}
  MVNI:
    - {is: [SimdSets, SimdShifted], u: 1, combines: 0}
    - {is: SimdOverOnes, u: 1}
  ORR: {is: [SimdShifted, SimdKeeps], u: 0, combines: 1}
  BIC: {is: [SimdShifted, SimdKeeps], u: 1, combines: 1}
  FMOV:
    is: [SimdSets, SimdHalves]
    u: $(log == 3)
    shapes: $(vhsd)
    number_type: float8
    encoding: {15..12: 0b1111, 11: $(log == 1)}

  DUP:
    - {is: SimdCopyLane, shapes: [$(vbhsd), $(bhsd)], let: {from: v$(element)}, encoding: {14..11: 0b0000}}
    - is: SimdCopy
      shapes: $(vbhsd)
      let: {from: $(general)}
      encoding: {20..$(17 + log): ignored, 14..11: 0b0001}
  SMOV:
    - {is: SimdExtract,   opcode: 0b0101, shapes: [vb, vh],         let: {to: w}}
    - {is: SimdExtract,   opcode: 0b0101, shapes: [vb, vh, vs],     let: {to: x}}
  UMOV: {is: SimdExtract, opcode: 0b0111, shapes: [vb, vh, vs, vd], let: {to: $(general)}}
  INS:
    - {is: SimdInsert, let: {from: $(general)}, encoding: {14..11: 0b0011}}
    - is: SimdInsert
      u: 1
      let: {rn_text: "$rn.$(element)[$source_lane]", spare: "$(log == 0 ? [] : '$(10 + log)..11')"}
      ins: {source_lane: uimm$(4 - log)}
      encoding: {14..$(11 + log): source_lane, $(spare): ignored}

  UZP1: {is: SimdPermute, opcode: 0b001}
  TRN1: {is: SimdPermute, opcode: 0b010}
  ZIP1: {is: SimdPermute, opcode: 0b011}
  UZP2: {is: SimdPermute, opcode: 0b101}
  TRN2: {is: SimdPermute, opcode: 0b110}
  ZIP2: {is: SimdPermute, opcode: 0b111}
  EXT:
    is: [SimdSized, SimdBinary, SimdNumber]
    u: 1
    shapes: $(vb)
    number: index
    number_type: uimm$(3 + q)
    sched: VectorPermute
    encoding: {21: 0, 15: 0, 14..11: index, 10: 0}

  TBL: {is: SimdTable, op: 0}
  TBX: {is: [SimdTable, SimdKeeps], op: 1}

aliases:
  # gcc writes a byte with its sign extended to 64 bits.
  MOVI_$(t)_signed:
    for: {t: [v8b, v16b]}
    is: SimdShapes
    of: MOVI_$(t)_i
    ins: {byte: simd_signed}
    asm: "movi $(rd_text), #$byte"
    with: {imm: "byte & 255"}

  MOV:
    - {is: SimdAlias, shapes: $(vb), of: ORR_$(t), with: {rm: rn}, print: true}
    - {is: SimdAlias, shapes: [$(vhsd), v1d], of: "ORR_$(vb[shape[t].q])", with: {rm: rn}}
    - {is: SimdAlias, shapes: $(bhsd), let: {from: v$(t)}, of: DUP_$(t)_$(from), print: true}
  MOV_w_vs: {of: UMOV_w_vs, asm: "mov $rd, $rn.s[$lane]", print: true}
  MOV_x_vd: {of: UMOV_x_vd, asm: "mov $rd, $rn.d[$lane]", print: true}
  MOV_v$(e)_$(r):
    for: {e: [b, h, s, d], r: ["$(e == 'd' ? 'x' : 'w')"]}
    of: INS_v$(e)_$(r)
    asm: mov $rd.$(e)[$lane], $rn
    print: true
  MOV_v$(e): {for: {e: [b, h, s, d]}, of: INS_v$(e), asm: "mov $rd.$(e)[$lane], $rn.$(e)[$source_lane]", print: true}
