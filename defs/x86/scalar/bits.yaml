# Bit manipulation and multi-precision arithmetic: POPCNT, LZCNT, BMI1, BMI2, ADX, MOVBE and CRC32.
defaults: {is: Op, encoding: {ignores_segment: 1}}

templates:
  # r, r/m in three sizes. APX gives it a new opcode and drops the prefix.
  Counts:
    is: [WordOrWider, WritesReg, ReadsRm, Promotable]
    type: [T_F3, T_0F, T_APX, T_NF]
    promoted_prefix: none
    implicit_defs: $(status)
    sched: BitCount

  # 32 and 64 bits in VEX.
  Bmi: {is: DwordOrQword, scheme: vex, type: [T_L0, T_APX]}
  # r, r/m, with the destination in vvvv.
  LowestBit: {is: [Bmi, WritesVvvv, ReadsRm, Promotable], opcode: 0xF3, type: [T_0F38, T_NF], implicit_defs: $(status)}
  # r, r, r/m.
  ByRm:  {is: [Bmi, WritesReg, ReadsVvvv, WithRm, Promotable], type: [T_0F38]}
  # r, r/m, r.
  ByReg: {is: [Bmi, WritesReg, ReadsRm, WithVvvv, Promotable], type: [T_0F38], sched: Shift}
  # r, r/m, imm8.
  ByImm: {is: [Bmi, WritesReg, ReadsRm, Imm8, Promotable], type: [T_0F3A], sched: Shift}
  # r, r, r/m: the upper and the lower half of a product.
  FullProduct: {is: [Bmi, WritesReg, LowHalf, ReadsRm, Promotable], type: [T_0F38]}
  LowHalf:
    forms:
      _r$(bits):
        outs: {low: $(class)}
        encoding: {vvvv: low}
        let: {written: [$(written), $low], dst_token: $(dst_token)_r$(bits)}

  # r, r/m, with one flag as the carry.
  CarryChain:
    is: [DwordOrQword, UpdatesReg, WithRm, Promotable]
    opcode: 0xF6
    promoted: 0x66
    type: [T_0F38, T_APX, T_ND1]
    flags: [Commutable]

  # The source decides the opcode and the 66 prefix, and the destination decides W.
  Checksum: {is: [UpdatesReg, WithRm, Promotable], encoding: {size: $(operand_size)}}

private_templates:
  # Its legacy bytes are those of `scan` after rep, which is what a processor without the feature runs.
  CountsZeros: {is: [Counts, InPlaceOfScan], params: [scan]}
  InPlaceOfScan: {forms: [{when: {ending: ""}, special_case_of: ["$(scan)$(dst_token)$(src_token)"]}, {unless: {ending: ""}}]}

instructions:
  POPCNT: {is: Counts,      opcode: 0xB8, promoted: 0x88, features: [POPCNT]}
  LZCNT:  {is: CountsZeros, opcode: 0xBD, promoted: 0xF5, features: [LZCNT], scan: BSR}
  TZCNT:  {is: CountsZeros, opcode: 0xBC, promoted: 0xF4, features: [BMI1],  scan: BSF}

  ANDN:   {is: [ByRm, SameCancels], opcode: 0xF2, features: [BMI1], type: [T_NF], defs: $(status)}
  BEXTR:  {is: ByReg,               opcode: 0xF7, features: [BMI1], type: [T_NF], defs: $(status)}
  BLSR:   {is: LowestBit,           digit: 1,     features: [BMI1]}
  BLSMSK: {is: LowestBit,           digit: 2,     features: [BMI1]}
  BLSI:   {is: LowestBit,           digit: 3,     features: [BMI1]}

  BZHI: {is: ByReg,       opcode: 0xF5, features: [BMI2], type: [T_NF], defs: $(status)}
  PDEP: {is: ByRm,        opcode: 0xF5, features: [BMI2], type: [T_F2], sched: BitCount}
  PEXT: {is: ByRm,        opcode: 0xF5, features: [BMI2], type: [T_F3], sched: BitCount}
  MULX: {is: FullProduct, opcode: 0xF6, features: [BMI2], type: [T_F2], sched: Multiply, uses: [$(w.d)]}
  SARX: {is: ByReg,       opcode: 0xF7, features: [BMI2], type: [T_F3]}
  SHLX: {is: ByReg,       opcode: 0xF7, features: [BMI2], type: [T_66]}
  SHRX: {is: ByReg,       opcode: 0xF7, features: [BMI2], type: [T_F2]}
  RORX: {is: ByImm,       opcode: 0xF0, features: [BMI2], type: [T_F2]}

  ADCX: {is: CarryChain, type: [T_66], uses: [CF], defs: [CF], features: [ADX]}
  ADOX: {is: CarryChain, type: [T_F3], uses: [OF], defs: [OF], features: [ADX], encoding: {ignores_66: 1}}

  MOVBE:
    type: [T_0F38, T_APX]
    features: [MOVBE]
    forms:
      - {is: [WordOrWider, WritesReg, Loads, Promotable],            opcode: 0xF0, promoted: 0x60}
      - {is: [WordOrWider, Stores, ReadsReg, Promotable],            opcode: 0xF1, promoted: 0x61}
      - {is: [Apx, WordOrWider, WritesRmReg, ReadsReg],              opcode: 0x61}
      - {is: [Apx, WordOrWider, WritesReg, ReadsRmReg, Alternative], opcode: 0x60}

  CRC32:
    type: [T_F2, T_0F38, T_APX]
    promoted_prefix: none
    features: [SSE4_2]
    sched: BitCount
    forms:
      - {is: Checksum, opcode: 0xF0, bits: 32, rm_bits: 8,  let: {operand_size: 32}, encoding: {ignores_66: 1}}
      - {is: Checksum, opcode: 0xF1, bits: 32, rm_bits: 16, let: {operand_size: 16}}
      - {is: Checksum, opcode: 0xF1, bits: 32, rm_bits: 32, let: {operand_size: 32}}
      - {is: Checksum, opcode: 0xF0, bits: 64, rm_bits: 8,  let: {operand_size: 64}}
      - {is: Checksum, opcode: 0xF1, bits: 64, rm_bits: 64, let: {operand_size: 64}}
