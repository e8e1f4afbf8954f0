# Control transfer, and the instructions that do nothing.
defaults: {is: Op, encoding: {ignores_rep: 1, ignores_segment: 1}}

operand_types:
  far32: {kind: mem, bits: 48, asm: fword ptr, doc: A 32-bit offset and a selector}
  far64: {kind: mem, bits: 80, doc: A 64-bit offset and a selector}

calling_conventions:
  LinuxSyscall:
    entered_by: SYSCALL
    call_number: RAX
    arguments: [RDI, RSI, RDX, R10, R8, R9]
    results: [RAX]
    preserved: [RBX, RDX, RSI, RDI, RBP, RSP, R8..R10, R12..R31, ZMM0..ZMM31, K0..K7, MM0..MM7, TMM0..TMM7]
    stack_pointer: RSP

templates:
  # A target relative to the instruction.
  Relative: {let: {written: [$target]}, encoding: {imm: target}, sched: Jump}
  Short: {is: Relative, forms: {_rel8:  {ins: {target: rel8},  let: {dst_token: _rel8}}}}
  Near:  {is: Relative, forms: {_rel32: {ins: {target: rel32}, let: {dst_token: _rel32}}}}
  # A target in r/m, which CET's branch tracking can be told to pass.
  Indirect: {is: [ReadsRm, QwordByDefault], opcode: 0xFF, jumps_to: src, encoding: {prefixes: [notrack]}, sched: Jump}
  # A selector and an offset in memory.
  Far:   {is: [Effect, Loads], opcode: 0xFF, implicit_defs: [CS]}
  Far32: {is: Far, rm_bits: 48, pointee: far32, encoding: {size: 32}}
  Far64: {is: Far, rm_bits: 80, pointee: far64, encoding: {size: 64}}

  Branches: {flags: [Branch, Terminator]}
  Jumps:    {is: Branches, flags: [Barrier]}
  Calls:    {is: Stack, flags: [Call, MayStore], implicit_uses: [SSP], implicit_defs: [SSP]}
  # Control leaves for a place that the instruction finds by itself.
  Leaves: {flags: [Return, Terminator, Barrier]}
  # One form, and one that also drops a number of bytes from the stack.
  Returns:
    is: [Leaves, Pops]
    implicit_uses: [SSP]
    implicit_defs: [SSP]
    forms: [{}, {is: Imm16, opcode: $(opcode - 1)}]
  # rel8, taken while rcx counts down.
  Counted: {is: [Branches, Short], implicit_uses: [RCX], implicit_defs: [RCX]}
  Traps: {is: Effect, flags: [Trap]}
  # It enters a handler, for which it clears some of the flags.
  Interrupts: {is: Guarded, conditional_defs: [IF, AC, SYSTEM_FLAGS]}

private_templates:
  # imm16, imm8: makes a stack frame of so many bytes at this level of nesting.
  MakesFrame:
    is: [Pushes, Effect]
    flags: [MayLoad] # the pointers of the enclosing frames
    opcode: 0xC8
    ins: {bytes: imm16, level: u8imm}
    asm: $(mnemonic) $bytes, $level
    uses: [RBP]
    defs: [RBP]
    encoding: {imm: bytes, imm2: level}

instructions:
  JMP:
    is: Jumps
    forms:
      - {is: Short,    opcode: 0xEB, size: 2}
      - {is: Near,     opcode: 0xE9, size: 5, relations: {compressed: JMP_rel8}}
      - {is: Indirect, digit: 4, flags: [IndirectBranch]}
      - {is: Far32,    digit: 5, flags: [IndirectBranch]}
  LJMP: {is: [Jumps, Far64], digit: 5, flags: [IndirectBranch]}

  J$(cc.name):
    for: {cc: $(conditions)}
    is: [Conditional, Branches]
    stem: J
    forms:
      - {is: Short, base: 0x70, size: 2}
      - {is: Near,  base: 0x80, size: 6, type: [T_0F], relations: {compressed: "J$(cc.name)_rel8"}}
  JRCXZ:  {is: [Branches, Short], opcode: 0xE3, uses: [RCX]}
  JECXZ:  {is: [Branches, Short], opcode: 0xE3, uses: [ECX], encoding: {address_size: 32}}
  LOOP:   {is: Counted,           opcode: 0xE2}
  LOOPE:  {is: Counted,           opcode: 0xE1, uses: [ZF], spellings: [loope, loopz]}
  LOOPNE: {is: Counted,           opcode: 0xE0, uses: [ZF], spellings: [loopne, loopnz]}

  CALL:
    is: Calls
    forms:
      - {is: Near,                    opcode: 0xE8}
      - {is: [Indirect, TwoAccesses], digit: 2}
      - {is: [Far32, TwoAccesses],    digit: 3, uses: [CS]}
  LCALL: {is: [Calls, Far64, TwoAccesses], digit: 3, uses: [CS]}
  RET:   {is: Returns,           opcode: 0xC3, sched: Jump, encoding: {prefixes: [rep]}}
  RETF:  {is: [Returns, Effect], opcode: 0xCB, defs: [CS], encoding: {size: 32}}
  RETFQ: {is: [Returns, Effect], opcode: 0xCB, defs: [CS], encoding: {size: 64}}

  ENTER_i16_i8:  {is: MakesFrame, mnemonic: enter}
  ENTERW_i16_i8: {is: MakesFrame, mnemonic: enterw, encoding: {size: 16}}
  LEAVE:  {opcode: 0xC9, uses: [RBP], defs: [RBP, RSP], flags: [MayLoad], sched: Load}
  LEAVEW: {opcode: 0xC9, uses: [RBP], defs: [RBP, RSP], flags: [MayLoad], sched: Load, encoding: {size: 16}}

  INT3:    {is: [Interrupts, Traps], opcode: 0xCC, encoding: {ignores_66: 1}}
  INT:     {is: [Interrupts, Imm8],  opcode: 0xCD, encoding: {ignores_66: 1}, system_call: true}
  SYSCALL: {is: Effect, opcode: 0x05, type: [T_0F], uses: [EFLAGS], defs: [RCX, R11, EFLAGS, CS, SS], encoding: {ignores_66: 1}, system_call: true}
  UD2:     {is: Traps,  opcode: 0x0B, type: [T_0F], encoding: {ignores_66: 1}}
  UD1:     {is: [Traps, WordOrWider, ReadsReg, WithRm], opcode: 0xB9, type: [T_0F]}

  NOP:
    - {opcode: 0x90, size: 1, encoding: {size: 32, prefixes: [rep]}} # compilers write pause as rep nop
    - {is: [WordOrWider, ReadsRmReg], opcode: 0x1F, digit: 0, type: [T_0F], encoding: {ignores_modrm: 0x38}}
    - {is: [WordOrWider, Address],    opcode: 0x1F, digit: 0, type: [T_0F], encoding: {ignores_modrm: 0x38}}
  PAUSE: {is: Effect, opcode: 0x90, type: [T_F3], special_case_of: [NOP]}
  # These do nothing on a processor without CET, so they need no feature.
  ENDBR64: {is: [Effect, Fixed], opcode: 0x1E, modrm: 0xFA, type: [T_F3, T_0F], sched: Alu}
  ENDBR32: {is: [Effect, Fixed], opcode: 0x1E, modrm: 0xFB, type: [T_F3, T_0F], sched: Alu}
