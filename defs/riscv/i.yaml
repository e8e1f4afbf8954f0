# RV32I and RV64I, the base integer instructions.
operand_types:
  fence_set:
    kind: imm
    bits: 4
    doc: "The accesses that a fence orders: device input and output, memory reads and writes"
    values: {"0": 0, w: 1, r: 2, rw: 3, o: 4, ow: 5, or: 6, orw: 7,
             i: 8, iw: 9, ir: 10, irw: 11, io: 12, iow: 13, ior: 14, iorw: 15}

calling_conventions:
  LinuxSyscall:
    entered_by: ECALL
    call_number: X17
    arguments: [X10..X15]
    results: [X10]
    preserved: [X1..X9, X11..X31, F0..F31]
    stack_pointer: X2

templates:
  # op rd, imm, where imm is bits 31..12 of a value
  UType:
    is: Wide
    outs: {rd: GPR}
    ins: {imm: uimm20}
    asm: "$(mnemonic) $rd, $imm"
    ts_flags: [FormatU]
    encoding: {31..12: imm, 11..7: rd}

  # op rs1, rs2, target
  BType:
    is: [Wide, Forks]
    params: [funct3]
    major: $(BRANCH)
    ins: {rs1: GPR, rs2: GPR, target: branch13}
    asm: "$(mnemonic) $rs1, $rs2, $target"
    ts_flags: [FormatB]
    encoding: {31..25: "target[12|10:5]", 24..20: rs2, 19..15: rs1, 14..12: $(funct3), 11..7: "target[4:1|11]"}

  # The encodings of jal and jalr, less the link register.
  JType:
    is: Wide
    major: $(JAL)
    ins: {target: jump21}
    ts_flags: [FormatJ]
    encoding: {31..12: "target[20|10:1|11|19:12]"}
  JumpRegister:
    is: Wide
    major: $(JALR)
    ins: {rs1: GPR, offset: offset12}
    let: {address: [$offset($rs1), ($rs1), "$rs1$[, $offset$]"]}
    ts_flags: [FormatI]
    encoding: {31..20: offset, 19..15: rs1, 14..12: 0b000}

private_templates:
  # What an environment reads and changes is its convention's to say. Those of Linux and of the SBI keep to these.
  # RV32E has no a7, and gives a call's number in t0.
  EntersEnvironment:
    system_call: true
    implicit_uses: [X10..X17, "$(xlen == 32 ? ['X5'] : [])"]
    conditional_defs: [X10, X11]

instructions:
  LUI:   {is: [UType, Constant], major: $(LUI), relations: {compressed: C_LUI}}
  AUIPC: {is: UType, major: $(AUIPC), implicit_uses: [PC]}

  # jal and jalr call only if they link. With x0 as the link they are opcodes of their own.
  JAL:
    is: [JType, Calls]
    outs: {rd: GPRNoX0}
    asm: "jal $rd, $target"
    encoding: {11..7: rd}
  J:
    is: [JType, Jumps]
    asm: "jal zero, $target"
    encoding: {11..7: 0}
    relations: {compressed: C_J}
  JALR:
    is: [JumpRegister, Calls]
    outs: {rd: GPRNoX0}
    jumps_to: rs1
    asm: ["jalr $rd, $(address)"]
    encoding: {11..7: rd}
    relations: {compressed: C_JALR}
  RET:
    is: [Wide, Returns]
    major: $(JALR)
    special_case_of: [JR]
    let: {address: [0(ra), (ra), "ra$[, 0$]"]}
    asm: ["jalr zero, $(address)", "jr $(address)"]
    ts_flags: [FormatI]
    encoding: {31..20: 0, 19..15: 1, 14..12: 0b000, 11..7: 0}
    relations: {compressed: C_RET}
  JR:
    is: [JumpRegister, Dispatches]
    asm: ["jalr zero, $(address)", "jr $(address)"]
    encoding: {11..7: 0}
    relations: {compressed: C_JR}

  BEQ:  {is: [BType, Commutes], funct3: 0b000, relations: {inverse: BNE, compressed: C_BEQZ}}
  BNE:  {is: [BType, Commutes], funct3: 0b001, relations: {inverse: BEQ, compressed: C_BNEZ}}
  BLT:  {is: BType,             funct3: 0b100, relations: {inverse: BGE}}
  BGE:  {is: BType,             funct3: 0b101, relations: {inverse: BLT}}
  BLTU: {is: BType,             funct3: 0b110, relations: {inverse: BGEU}}
  BGEU: {is: BType,             funct3: 0b111, relations: {inverse: BLTU}}

  LB:  {is: Load,  funct3: 0b000}
  LH:  {is: Load,  funct3: 0b001, relations: {compressed: C_LH}}
  LW:  {is: Load,  funct3: 0b010, relations: {compressed: C_LW}}
  LD:  {is: Load,  funct3: 0b011, relations: {compressed: C_LD}, when: {xlen: 64}}
  LBU: {is: Load,  funct3: 0b100, relations: {compressed: C_LBU}}
  LHU: {is: Load,  funct3: 0b101, relations: {compressed: C_LHU}}
  LWU: {is: Load,  funct3: 0b110, when: {xlen: 64}}
  SB:  {is: Store, funct3: 0b000, relations: {compressed: C_SB}}
  SH:  {is: Store, funct3: 0b001, relations: {compressed: C_SH}}
  SW:  {is: Store, funct3: 0b010, relations: {compressed: C_SW}}
  SD:  {is: Store, funct3: 0b011, relations: {compressed: C_SD}, when: {xlen: 64}}

  ADDI:  {is: IType,             funct3: 0b000, relations: {compressed: C_ADDI}, flags: [Add, CheapAsAMove]}
  SLTI:  {is: [IType, Compares], funct3: 0b010}
  SLTIU: {is: [IType, Compares], funct3: 0b011}
  XORI:  {is: IType,             funct3: 0b100}
  ORI:   {is: IType,             funct3: 0b110}
  ANDI:  {is: IType,             funct3: 0b111, relations: {compressed: C_ANDI}}
  ADDIW: {is: IType,             funct3: 0b000, relations: {compressed: C_ADDIW}, major: $(OP_IMM_32), when: {xlen: 64}}

  SLLI:  {is: Shift,     funct7: 0b0000000, funct3: 0b001, relations: {compressed: C_SLLI}}
  SRLI:  {is: Shift,     funct7: 0b0000000, funct3: 0b101, relations: {compressed: C_SRLI}}
  SRAI:  {is: Shift,     funct7: 0b0100000, funct3: 0b101, relations: {compressed: C_SRAI}}
  SLLIW: {is: ShiftWord, funct7: 0b0000000, funct3: 0b001, when: {xlen: 64}}
  SRLIW: {is: ShiftWord, funct7: 0b0000000, funct3: 0b101, when: {xlen: 64}}
  SRAIW: {is: ShiftWord, funct7: 0b0100000, funct3: 0b101, when: {xlen: 64}}

  ADD:  {is: [RType, Commutes],     funct7: 0b0000000, funct3: 0b000, relations: {immediate: ADDI, compressed: C_ADD}}
  SUB:  {is: RType,                 funct7: 0b0100000, funct3: 0b000, relations: {compressed: C_SUB}}
  SLL:  {is: RType,                 funct7: 0b0000000, funct3: 0b001, relations: {immediate: SLLI}}
  SLT:  {is: [RType, Compares],     funct7: 0b0000000, funct3: 0b010, relations: {immediate: SLTI}}
  SLTU: {is: [RType, Compares],     funct7: 0b0000000, funct3: 0b011, relations: {immediate: SLTIU}}
  XOR:  {is: [RType, Commutes],     funct7: 0b0000000, funct3: 0b100, relations: {immediate: XORI, compressed: C_XOR}}
  SRL:  {is: RType,                 funct7: 0b0000000, funct3: 0b101, relations: {immediate: SRLI}}
  SRA:  {is: RType,                 funct7: 0b0100000, funct3: 0b101, relations: {immediate: SRAI}}
  OR:   {is: [RType, Commutes],     funct7: 0b0000000, funct3: 0b110, relations: {immediate: ORI, compressed: C_OR}}
  AND:  {is: [RType, Commutes],     funct7: 0b0000000, funct3: 0b111, relations: {immediate: ANDI, compressed: C_AND}}
  ADDW: {is: [RTypeWord, Commutes], funct7: 0b0000000, funct3: 0b000, relations: {immediate: ADDIW, compressed: C_ADDW}, when: {xlen: 64}}
  SUBW: {is: RTypeWord,             funct7: 0b0100000, funct3: 0b000, relations: {compressed: C_SUBW}, when: {xlen: 64}}
  SLLW: {is: RTypeWord,             funct7: 0b0000000, funct3: 0b001, relations: {immediate: SLLIW}, when: {xlen: 64}}
  SRLW: {is: RTypeWord,             funct7: 0b0000000, funct3: 0b101, relations: {immediate: SRLIW}, when: {xlen: 64}}
  SRAW: {is: RTypeWord,             funct7: 0b0100000, funct3: 0b101, relations: {immediate: SRAIW}, when: {xlen: 64}}

  FENCE:
    is: [Wide, Orders]
    major: $(MISC_MEM)
    ins: {pred: fence_set, succ: fence_set}
    asm: "fence $pred, $succ"
    ts_flags: [FormatI]
    encoding: {31..28: 0, 27..24: pred, 23..20: succ, 19..7: 0}
  FENCE_TSO: {is: [System, Orders],            funct12: 0x833, major: $(MISC_MEM)}
  ECALL:     {is: [System, EntersEnvironment], funct12: 0x000}
  EBREAK:    {is: [System, Traps],             funct12: 0x001, relations: {compressed: C_EBREAK}}

aliases:
  NOP:    {asm: "nop",              of: ADDI,  with: {rd: X0, rs1: X0, imm: 0}, print: true}
  LI:     {asm: "li $rd, $imm",     of: ADDI,  with: {rs1: X0}, print: true}
  MV:     {asm: "mv $rd, $rs1",     of: ADDI,  with: {imm: 0}, print: true}
  NOT:    {asm: "not $rd, $rs1",    of: XORI,  with: {imm: -1}, print: true}
  NEG:    {asm: "neg $rd, $rs2",    of: SUB,   with: {rs1: X0}, print: true}
  NEGW:   {asm: "negw $rd, $rs2",   of: SUBW,  with: {rs1: X0}, print: true, when: {xlen: 64}}
  SEXT_W: {asm: "sext.w $rd, $rs1", of: ADDIW, with: {imm: 0}, print: true, when: {xlen: 64}}
  ZEXT_B: {asm: "zext.b $rd, $rs1", of: ANDI,  with: {imm: 255}, print: true}
  SEQZ:   {asm: "seqz $rd, $rs1",   of: SLTIU, with: {imm: 1}, print: true}
  SNEZ:   {asm: "snez $rd, $rs2",   of: SLTU,  with: {rs1: X0}, print: true}
  SLTZ:   {asm: "sltz $rd, $rs1",   of: SLT,   with: {rs2: X0}, print: true}
  SGTZ:   {asm: "sgtz $rd, $rs2",   of: SLT,   with: {rs1: X0}, print: true}
  SGT:    {asm: "sgt $rd, $rs2, $rs1",  of: SLT}
  SGTU:   {asm: "sgtu $rd, $rs2, $rs1", of: SLTU}

  # An operation on two registers may also name its immediate form.
  $(upper operation)_IMMEDIATE:
    {for: {operation: [add, slt, xor, or, and]}, asm: "$(operation) $rd, $rs1, $imm", of: $(upper operation)I}
  $(upper shift)_IMMEDIATE:  {for: {shift: [sll, srl, sra]}, asm: "$(shift) $rd, $rs1, $shamt",  of: $(upper shift)I}
  $(upper shift)W_IMMEDIATE: {for: {shift: [sll, srl, sra]}, asm: "$(shift)w $rd, $rs1, $shamt", of: $(upper shift)IW, when: {xlen: 64}}
  SLTU_IMMEDIATE: {asm: "sltu $rd, $rs1, $imm", of: SLTIU}
  ADDW_IMMEDIATE: {asm: "addw $rd, $rs1, $imm", of: ADDIW, when: {xlen: 64}}

  BEQZ: {asm: "beqz $rs1, $target", of: BEQ, with: {rs2: X0}, print: true}
  BNEZ: {asm: "bnez $rs1, $target", of: BNE, with: {rs2: X0}, print: true}
  BLEZ: {asm: "blez $rs2, $target", of: BGE, with: {rs1: X0}, print: true}
  BGEZ: {asm: "bgez $rs1, $target", of: BGE, with: {rs2: X0}, print: true}
  BLTZ: {asm: "bltz $rs1, $target", of: BLT, with: {rs2: X0}, print: true}
  BGTZ: {asm: "bgtz $rs2, $target", of: BLT, with: {rs1: X0}, print: true}
  BGT:  {asm: "bgt $rs2, $rs1, $target",  of: BLT}
  BLE:  {asm: "ble $rs2, $rs1, $target",  of: BGE}
  BGTU: {asm: "bgtu $rs2, $rs1, $target", of: BLTU}
  BLEU: {asm: "bleu $rs2, $rs1, $target", of: BGEU}

  JAL_RA:  {asm: "jal $target", of: JAL, with: {rd: X1}, print: true}
  J:       {asm: "j $target", of: J, print: true}
  RET:     {asm: "ret", of: RET, print: true}
  JR:      {asm: "jr $rs1", of: JR, with: {offset: 0}, print: true, allow: [same-text]}
  JR_FAR:  {asm: "jr $offset($rs1)", of: JR, print: true}
  JALR_RA: {asm: ["jalr $rs1", "jalr $offset($rs1)", "jalr ($rs1)", "jalr $rs1, $offset"], of: JALR, with: {rd: X1}, print: true}
  JALR_AT: {asm: "jalr $rd, $rs1", of: JALR, print: true}

  FENCE_ALL: {asm: "fence", of: FENCE, with: {pred: iorw, succ: iorw}, print: true}

  # The hints of Zihintpause and Zihintntl, which any core runs.
  PAUSE:    {asm: "pause",    of: FENCE, with: {pred: w, succ: 0}, print: true}
  NTL_P1:   {asm: "ntl.p1",   of: ADD,   with: {rd: X0, rs1: X0, rs2: X2}, print: true}
  NTL_PALL: {asm: "ntl.pall", of: ADD,   with: {rd: X0, rs1: X0, rs2: X3}, print: true}
  NTL_S1:   {asm: "ntl.s1",   of: ADD,   with: {rd: X0, rs1: X0, rs2: X4}, print: true}
  NTL_ALL:  {asm: "ntl.all",  of: ADD,   with: {rd: X0, rs1: X0, rs2: X5}, print: true}
