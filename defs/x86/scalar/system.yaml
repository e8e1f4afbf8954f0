# The system instructions that every x86-64 processor has: segments, descriptor tables, control registers and ordering.
defaults: {is: Op, encoding: {ignores_rep: 1, ignores_segment: 1}}

register_classes:
  DATA_SEGMENT: {bits: 16, members: [ES, SS, DS, FS, GS], doc: Only a far transfer can load cs}
  only_$(s):    {for: {s: [FS, GS]}, bits: 16, members: [$(s)]}

templates:
  # A segment, control or debug register in ModRM.reg.
  Special: {is: Effect, params: [token, special]}
  ReadsSpecial: {is: Special, forms: {_$(token): {is: Reads, ins: {src: $(special)}, encoding: {reg: src}}}}
  WritesSpecial:
    is: Special
    forms: {_$(token): {is: Writes, outs: {dst: $(special)}, encoding: {reg: dst}, let: {dst_token: _$(token)}}}
  # The segment register s, which is part of the opcode.
  OneSegment:    {class: only_$(s), type: [T_0F], forms: {_$(lower s): {}}}
  PushesSegment: {is: [OneSegment, Pushes, Reads],        opcode: $(0xA0 + 8 * s.index)}
  PopsSegment:   {is: [OneSegment, Pops, Effect, Writes], opcode: $(0xA1 + 8 * s.index)}

  # A selector or the status word goes to a register of any size, or to a word of memory.
  StoresWord: {is: Effect, forms: [{is: [WordOrWider, WritesRmReg]}, {is: Stores, bits: 16, encoding: {ignores_66: 1}}]}
  LoadsWord:  {is: [Effect, ReadsRm], bits: 16, type: [T_0F], encoding: {ignores_66: 1}}
  # r, r/m16. A bad selector leaves the destination as it was.
  ReadsDescriptor: {is: [Effect, WordOrWider, UpdatesReg, WithRm], rm_bits: 16, type: [T_0F], implicit_defs: [ZF], conditional_outs: [dst]}
  # r, m16:16, m16:32 or m16:64.
  LoadsPointer: {is: [Effect, WordOrWider, WritesReg, Loads], rm_bits: "", type: [T_0F]}
  # Memory of a size that the text does not give.
  Unsized: {is: Effect, rm_bits: "", type: [T_0F]}
  # A return that restores the flags.
  Resumes: {is: [Leaves, Effect], implicit_defs: [EFLAGS, CS, SS]}
  # A hint or an order about the cache line that holds an address.
  CacheLine: {is: [Effect, Loads], bits: 8, type: [T_0F]}
  Prefetch:  {is: CacheLine, sched: Alu, encoding: {ignores_66: 1, ignores_rep: 1}}
  Fence:     {is: [Group15, Fixed], flags: [MayLoad, MayStore]}

private_templates:
  # r/m is a 64-bit register, whatever mod and the prefixes say.
  AnyMod: {encoding: {ignores_66: 1, ignores_modrm: 0xC0}}

instructions:
  MOV:
    is: Effect
    forms:
      - {is: [StoresWord, ReadsSpecial],               opcode: 0x8C, token: sreg, special: SEGMENT}
      - {is: [WordOrWider, WritesSpecial, ReadsRmReg], opcode: 0x8E, token: sreg, special: DATA_SEGMENT}
      - {is: [WritesSpecial, Loads],                   opcode: 0x8E, token: sreg, special: DATA_SEGMENT, bits: 16, encoding: {ignores_66: 1}}
      - {is: [WritesRmReg, ReadsSpecial, AnyMod],      opcode: 0x20, token: cr,   special: CONTROL, type: [T_0F]}
      - {is: [WritesSpecial, ReadsRmReg, AnyMod],      opcode: 0x22, token: cr,   special: CONTROL, type: [T_0F]}
      - {is: [WritesRmReg, ReadsSpecial, AnyMod],      opcode: 0x21, token: dr,   special: DEBUG,   type: [T_0F]}
      - {is: [WritesSpecial, ReadsRmReg, AnyMod],      opcode: 0x23, token: dr,   special: DEBUG,   type: [T_0F]}
  PUSH:  {for: {s: [FS, GS]}, is: PushesSegment}
  POP:   {for: {s: [FS, GS]}, is: PopsSegment}
  # The syntax prints these as it does the 64-bit ones, which are what that text assembles to.
  PUSHW: {for: {s: [FS, GS]}, is: PushesSegment, encoding: {size: 16}, spellings: [push, pushw]}
  POPW:  {for: {s: [FS, GS]}, is: PopsSegment,   encoding: {size: 16}, spellings: [pop, popw]}

  LSS:    {is: LoadsPointer, opcode: 0xB2, defs: [SS]}
  LFS:    {is: LoadsPointer, opcode: 0xB4, defs: [FS]}
  LGS:    {is: LoadsPointer, opcode: 0xB5, defs: [GS]}
  SWAPGS: {is: Group7,       modrm: 0xF8,  defs: [GS], uses: [GS], encoding: {ignores_66: 1}}

  SLDT:   {is: StoresWord,        opcode: 0x00, digit: 0, type: [T_0F]}
  STR:    {is: StoresWord,        opcode: 0x00, digit: 1, type: [T_0F]}
  LLDT:   {is: LoadsWord,         opcode: 0x00, digit: 2}
  LTR:    {is: LoadsWord,         opcode: 0x00, digit: 3}
  VERR:   {is: LoadsWord,         opcode: 0x00, digit: 4, defs: [ZF]}
  VERW:   {is: LoadsWord,         opcode: 0x00, digit: 5, defs: [ZF]}
  SGDT:   {is: [Unsized, Stores], opcode: 0x01, digit: 0, encoding: {ignores_66: 1}}
  SIDT:   {is: [Unsized, Stores], opcode: 0x01, digit: 1, encoding: {ignores_66: 1}}
  LGDT:   {is: [Unsized, Loads],  opcode: 0x01, digit: 2, encoding: {ignores_66: 1}}
  LIDT:   {is: [Unsized, Loads],  opcode: 0x01, digit: 3, encoding: {ignores_66: 1}}
  SMSW:   {is: StoresWord,        opcode: 0x01, digit: 4, type: [T_0F], uses: [CR0]}
  LMSW:   {is: LoadsWord,         opcode: 0x01, digit: 6,               uses: [CR0], defs: [CR0]}
  INVLPG: {is: [Effect, Address], opcode: 0x01, digit: 7, type: [T_0F], bits: 8, encoding: {ignores_66: 1}}
  LAR:    {is: ReadsDescriptor,   opcode: 0x02}
  LSL:    {is: ReadsDescriptor,   opcode: 0x03}

  # Where they may not change IF, these change its virtual twin.
  CLI: {is: Guarded, opcode: 0xFA, conditional_defs: [IF, SYSTEM_FLAGS], encoding: {ignores_66: 1}}
  STI: {is: Guarded, opcode: 0xFB, conditional_defs: [IF, SYSTEM_FLAGS], encoding: {ignores_66: 1}}

  HLT:    {is: Effect, opcode: 0xF4, encoding: {ignores_66: 1}}
  CLTS:   {is: Effect, opcode: 0x06, type: [T_0F], uses: [CR0],      defs: [CR0], encoding: {ignores_66: 1}}
  INVD:   {is: Effect, opcode: 0x08, type: [T_0F], encoding: {ignores_66: 1}}
  WBINVD: {is: Effect, opcode: 0x09, type: [T_0F], encoding: {ignores_66: 1}}
  WRMSR:  {is: Effect, opcode: 0x30, type: [T_0F], uses: [ECX, EAX, EDX], encoding: {ignores_66: 1}}
  RDTSC:  {is: Effect, opcode: 0x31, type: [T_0F],                   defs: [EAX, EDX], encoding: {ignores_66: 1}}
  RDMSR:  {is: Effect, opcode: 0x32, type: [T_0F], uses: [ECX],      defs: [EAX, EDX], encoding: {ignores_66: 1}}
  RDPMC:  {is: Effect, opcode: 0x33, type: [T_0F], uses: [ECX],      defs: [EAX, EDX], encoding: {ignores_66: 1}}
  CPUID:  {is: Effect, opcode: 0xA2, type: [T_0F], uses: [EAX, ECX], defs: [EAX, EBX, ECX, EDX], encoding: {ignores_66: 1}}

  IRET:     {is: [Pops, Resumes, OneSize],  opcode: 0xCF, w: $(word),  uses: [SYSTEM_FLAGS]}
  IRETD:    {is: [Pops, Resumes, OneSize],  opcode: 0xCF, w: $(dword), uses: [SYSTEM_FLAGS]}
  IRETQ:    {is: [Pops, Resumes, OneSize],  opcode: 0xCF, w: $(qword), uses: [SYSTEM_FLAGS]}
  SYSRET:   {is: [Resumes, OneSize],        opcode: 0x07, w: $(dword), type: [T_0F], uses: [ECX, R11], encoding: {ignores_66: 1}}
  SYSRETQ:  {is: [Resumes, OneSize],        opcode: 0x07, w: $(qword), type: [T_0F], uses: [RCX, R11]}
  SYSENTER: {is: Effect,                    opcode: 0x34,              type: [T_0F], defs: [RSP, IF, SYSTEM_FLAGS, CS, SS], encoding: {ignores_66: 1}, system_call: true}
  SYSEXIT:  {is: [Leaves, Effect, OneSize], opcode: 0x35, w: $(dword), type: [T_0F], uses: [ECX, EDX], defs: [RSP, CS, SS], encoding: {ignores_66: 1}}
  SYSEXITQ: {is: [Leaves, Effect, OneSize], opcode: 0x35, w: $(qword), type: [T_0F], uses: [RCX, RDX], defs: [RSP, CS, SS]}
  RSM:      {is: Resumes,                   opcode: 0xAA,              type: [T_0F], encoding: {ignores_66: 1}}

  PREFETCHNTA: {is: Prefetch,  opcode: 0x18, digit: 0, features: [SSE]}
  PREFETCHT0:  {is: Prefetch,  opcode: 0x18, digit: 1, features: [SSE]}
  PREFETCHT1:  {is: Prefetch,  opcode: 0x18, digit: 2, features: [SSE]}
  PREFETCHT2:  {is: Prefetch,  opcode: 0x18, digit: 3, features: [SSE]}
  CLFLUSH:     {is: CacheLine, opcode: 0xAE, digit: 7, features: [SSE2], encoding: {ignores_rep: 0}}
  LFENCE:      {is: Fence,     modrm: 0xE8,            features: [SSE2], encoding: {ignores_rep: 0, ignores_modrm: 0x07}}
  MFENCE:      {is: Fence,     modrm: 0xF0,            features: [SSE2], encoding: {ignores_rep: 0, ignores_modrm: 0x07}}
  SFENCE:      {is: Fence,     modrm: 0xF8,            features: [SSE], encoding: {ignores_rep: 0, ignores_modrm: 0x07}}

  MOVNTI: {is: [DwordOrQword, Stores, ReadsReg], opcode: 0xC3, type: [T_0F], features: [SSE2], encoding: {ignores_rep: 0}}
