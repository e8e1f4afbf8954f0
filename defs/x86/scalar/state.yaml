# Extensions that read and write the processor's state: saved contexts, model-specific registers, counters and interrupts.
defaults: {is: Op, encoding: {ignores_segment: 1}}

let:
  legacy_state: [ST0..ST7, MM0..MM7, FPCW, FPSW, FPTW, MXCSR, XMM0..XMM15]
  extended_state: [ST0..ST7, MM0..MM7, FPCW, FPSW, FPTW, MXCSR, ZMM0..ZMM31, K0..K7, TMM0..TMM7, TILECFG, R16..R31]

operand_types:
  msr_number: {kind: imm, bits: 32, modulo: 32, signed: true} # the syntax prints it with a sign

templates:
  # A save area in the 32-bit format, and with 64 in the mnemonic the same in the 64-bit one.
  SaveArea:
    is: Unsized
    memory_align: 16
    forms:
      "":   {encoding: {size: 32}}
      "64": {encoding: {size: 64}, mnemonic: $(lower name)64}
  # edx:eax selects the parts. The area holds r16 to r31, so they cannot address it.
  Selected: {is: SaveArea, memory_align: 64, implicit_uses: [EAX, EDX], encoding: {rex2: never}}
  Saves:    {is: [Selected, Stores], implicit_uses: $(extended_state)}
  Restores: {is: [Selected, Loads],  conditional_defs: $(extended_state)}
  # It saves, and keeps the bits of the header that edx:eax does not select.
  Merges:   {is: [Selected, Modifies], implicit_uses: $(extended_state)}

  SegmentBase: {is: [Group15, DwordOrQword], type: [T_F3], features: [FSGSBASE], encoding: {ignores_66: 1}}
  # r, in three sizes. CF says whether there was a number.
  Random: {is: [Effect, WordOrWider, WritesRmReg], opcode: 0xC7, type: [T_0F], implicit_defs: $(status)}

  # rcx selects from a table of register numbers at rsi, whose values are at rdi.
  MsrList: {is: Group7, modrm: 0xC6, uses: [RCX, RSI, RDI], defs: [RCX], flags: [MayLoad], features: [MSRLIST], encoding: {ignores_segment: 0}}
  # r64, imm32 or imm32, r64, where the immediate is the register's number.
  MsrNumber:   {is: Immediate, imm_bits: 32, imm_type: msr_number}
  NumberedMsr: {is: Effect, scheme: vex, digit: 0, type: [T_L0, T_W0, T_APX], encoding: {map: 7}}
  ReadsMsr:    {is: [NumberedMsr, WritesRmReg, MsrNumber, Promotable], type: [T_F2]}
  WritesMsr:   {is: [NumberedMsr, MsrNumber, ReadsRmReg, Promotable],  type: [T_F3]}
  # r64, r64, where one holds the number.
  UserMsr:     {is: Effect, opcode: 0xF8, rm: register, type: [T_0F38, T_W0, T_APX], features: [USER_MSR]}

instructions:
  FXSAVE:  {is: [SaveArea, Stores], opcode: 0xAE, digit: 0, features: [FXSR], uses: $(legacy_state)}
  FXRSTOR: {is: [SaveArea, Loads],  opcode: 0xAE, digit: 1, features: [FXSR], defs: $(legacy_state)}

  XSAVE:    {is: Merges,   opcode: 0xAE, digit: 4, features: [XSAVE]}
  XRSTOR:   {is: Restores, opcode: 0xAE, digit: 5, features: [XSAVE]}
  XSAVEOPT: {is: Merges,   opcode: 0xAE, digit: 6, features: [XSAVEOPT]}
  XRSTORS:  {is: Restores, opcode: 0xC7, digit: 3, features: [XSAVES]}
  XSAVEC:   {is: Saves,    opcode: 0xC7, digit: 4, features: [XSAVEC]}
  XSAVES:   {is: Saves,    opcode: 0xC7, digit: 5, features: [XSAVES]}
  XGETBV:   {is: Group7,   modrm: 0xD0,            features: [XSAVE], uses: [ECX], defs: [EAX, EDX]}
  XSETBV:   {is: Group7,   modrm: 0xD1,            features: [XSAVE], uses: [ECX, EAX, EDX]}

  RDFSBASE: {is: [SegmentBase, WritesRmReg], digit: 0, uses: [FS]}
  RDGSBASE: {is: [SegmentBase, WritesRmReg], digit: 1, uses: [GS]}
  WRFSBASE: {is: [SegmentBase, ReadsRmReg],  digit: 2, uses: [FS], defs: [FS]}
  WRGSBASE: {is: [SegmentBase, ReadsRmReg],  digit: 3, uses: [GS], defs: [GS]}
  LKGS:     {is: LoadsWord, opcode: 0x00,    digit: 6, uses: [GS], defs: [GS], type: [T_F2], features: [LKGS]}

  RDRAND: {is: Random, digit: 6,    features: [RDRAND]}
  RDSEED: {is: Random, digit: 7,    features: [RDSEED]}
  RDTSCP: {is: Group7, modrm: 0xF9, features: [RDTSCP], defs: [EAX, ECX, EDX], encoding: {ignores_66: 1, ignores_rep: 1}}
  RDPRU:  {is: Group7, modrm: 0xFD, features: [RDPRU],  defs: [EAX, EDX], uses: [ECX], encoding: {ignores_66: 1}}

  RDPID:   {is: [Effect, WritesRmReg], opcode: 0xC7, digit: 7,    type: [T_F3, T_0F],   features: [RDPID]}
  PTWRITE: {is: [Group15, DwordOrQword, ReadsRm],    digit: 4,    type: [T_F3],         features: [PTWRITE]}
  HRESET:  {is: [Effect, Fixed, Imm8], opcode: 0xF0, modrm: 0xC0, type: [T_F3, T_0F3A], features: [HRESET], uses: [EAX]}

  WRMSRLIST: {is: MsrList, type: [T_F3]}
  RDMSRLIST: {is: MsrList, type: [T_F2], flags: [MayStore]}
  RDMSR:
    - {is: ReadsMsr,  opcode: 0xF6, features: [MSR_IMM]}
  WRMSRNS:
    - {is: Group7,    modrm: 0xC6,  features: [WRMSRNS], uses: [ECX, EAX, EDX]}
    - {is: WritesMsr, opcode: 0xF6, features: [MSR_IMM]}
  URDMSR:
    - {is: ReadsMsr,  opcode: 0xF8, features: [USER_MSR]}
    - {is: [UserMsr, WritesRmReg, ReadsReg, Promotable], type: [T_F2]}
  UWRMSR:
    - {is: WritesMsr, opcode: 0xF8, features: [USER_MSR]}
    - {is: [UserMsr, ReadsReg, WithRm, Promotable],      type: [T_F3]}

  UIRET:    {is: [Pops, Group7, Leaves], modrm: 0xEC, type: [T_F3], features: [UINTR], defs: [$(status), DF, AC, SYSTEM_FLAGS]}
  TESTUI:   {is: Group7,                 modrm: 0xED, type: [T_F3], features: [UINTR], defs: $(status)}
  CLUI:     {is: Group7,                 modrm: 0xEE, type: [T_F3], features: [UINTR]}
  STUI:     {is: Group7,                 modrm: 0xEF, type: [T_F3], features: [UINTR]}
  SENDUIPI: {is: [Effect, ReadsRmReg], opcode: 0xC7, digit: 6, type: [T_F3, T_0F], features: [UINTR]}

  ERETS: {is: [Pops, Group7, Resumes], modrm: 0xCA, type: [T_F2], features: [FRED]}
  ERETU: {is: [Pops, Group7, Resumes], modrm: 0xCA, type: [T_F3], features: [FRED]}
