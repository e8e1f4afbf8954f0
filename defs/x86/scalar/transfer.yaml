# Data transfer: moves, conversions, exchanges and the stack.
defaults: {is: Op, encoding: {ignores_rep: 1, ignores_segment: 1}}

register_classes:
  # 90, which would exchange eax with itself, is nop and leaves the upper half of rax alone.
  GR32_not_EAX: {is: General, bits: 32, members: [ECX, EDX, ESI, EDI, R8D..R11D, R16D..R31D, EBX, R12D..R15D, EBP, ESP]}

templates:
  # These follow the operands, and describe the form that those made.
  LoadOnly: {follows: Rm, forms: [{when: {rm_is: register}}, {when: {rm_is: memory}, sched: Load}]}
  Constant: {forms: [{unless: {rm_is: memory}, flags: [MoveImm, Rematerializable]}, {when: {rm_is: memory}}]}
  Copy:
    forms:
      - when: {rm_is: register}
        flags: [MoveReg]
        relations: {memory: MOV_r$(bits)_m$(bits), immediate: MOV_r$(bits)_i$(w.imm_bits)}
      - {when: {rm_is: memory, flags: MayLoad},  sched: Load}
      - {when: {rm_is: memory, flags: MayStore}}

  # A 64-bit address in the instruction.
  Offset:       {ins: {address: mem$(bits)}, encoding: {offset: address}, let: {written: [$(written), $address]}}
  LoadsOffset:  {forms: {_moffs$(bits): {is: Offset, flags: [MayLoad],  sched: Load}}}
  StoresOffset: {forms: {_moffs$(bits): {is: Offset, flags: [MayStore], sched: Store}}}

  # r, r/m8 in three sizes and r, r/m16 in two.
  Extend:
    type: [T_0F]
    forms:
      - {is: [WordOrWider,  WritesReg, ReadsRm, LoadOnly], rm_bits: 8}
      - {is: [DwordOrQword, WritesReg, ReadsRm, LoadOnly], rm_bits: 16, opcode: $(opcode + 1)}

  # A second register that is updated, in ModRM.reg, in r/m or in the opcode.
  AlsoUpdates:    {is: With, outs: {dst2: $(class)}, tied: {src2: dst2}}
  SwapsReg:       {forms: {_r$(bits): {is: AlsoUpdates, encoding: {reg: dst2}}}}
  SwapsRmReg:     {forms: {_r$(bits): {is: AlsoUpdates, encoding: {rm: dst2}}}}
  SwapsOpcodeReg: {forms: {_r$(bits): {is: AlsoUpdates, encoding: {opcode_reg: dst2}}}}
  # Atomic without a prefix, so that no other access may pass it.
  Locked: {is: Effect, sched: Atomic}
  # The two operands may be written in either order.
  EitherOrder: {asm: ["xchg $dst, $src2", "xchg $src2, $dst"]}
  # m, of twice the size w, which is compared with the accumulator and its upper half.
  SwapsPair:
    is: [OneSize, Modifies]
    opcode: 0xC7
    digit: 1
    type: [T_0F]
    rm_bits: $(2 * bits)
    prefixes: [lock]
    implicit_uses: [$(w.a), $(w.d)]
    implicit_defs: [ZF]
    conditional_defs: [$(w.a), $(w.d)]
    sched: Atomic

  # What is pushed or popped is a quadword, or a word after a prefix.
  StackSizes: {forms: [{bits: 16, encoding: {size: 16}}, {bits: 64}]}
  # With a memory operand as well, no one range holds all that it accesses.
  TwoAccesses: {follows: Rm, forms: [{when: {rm_is: register}}, {when: {rm_is: memory}, memory: {bytes: 0}, sched: Store}]}
  # Memory written without a size is a quadword.
  QwordByDefault: {forms: [{is: TakesUnsized}]}
  TakesUnsized:
    when: {rm_is: memory, rm_bits: 64}
    params: [operand: src]
    asm: [$(asm), "$(mnemonic) ${$(operand):mem}"]
  # The r/m operand of a push or a pop.
  BesideStack: {is: [TwoAccesses, QwordByDefault, Alternative]}

private_templates:
  # r16, r/m16, which only copies. Its memory needs its size in the text, so that memory without one stays a byte.
  ExtendWord:
    is: [OneSize, WritesReg, ReadsRm, LoadOnly]
    type: [T_0F]
    w: $(word)
    forms: [{when: {rm_is: register}}, {when: {rm_is: memory}, asm: "$(mnemonic) $dst, word ptr ${src:mem}"}]

instructions:
  MOV:
    - {is: [AnySize, WritesRm, ReadsReg, Copy],                 opcode: 0x88}
    - {is: [AnySize, WritesReg, ReadsRm, Copy, Alternative],    opcode: 0x8A}
    - {is: [OneSize, WritesOpcodeReg, FullImm, Constant],       opcode: 0xB0,           w: $(byte)}
    - {is: [Sized, WritesOpcodeReg, FullImm, Constant],         opcode: 0xB8,           sizes: [$(word), $(dword)]}
    - {is: [AnySize, WritesRm, FullImm, Constant, Alternative], opcode: 0xC6, digit: 0, sizes: [$(byte), $(word), $(dword)]}
    - {is: [OneSize, WritesRm, FullImm, Constant],              opcode: 0xC7, digit: 0, w: $(qword)}
  MOVABS:
    spellings: [movabs, mov]
    forms:
      - {is: [OneSize, WritesOpcodeReg, Imm64, Constant], opcode: 0xB8, w: $(qword)}
      - {is: [AnySize, WritesAcc, LoadsOffset],           opcode: 0xA0}
      - {is: [AnySize, StoresOffset, ReadsAcc],           opcode: 0xA2}

  CMOV$(cc.name):
    for: {cc: $(conditions)}
    is: [Conditional, WordOrWider, UpdatesReg, WithRm]
    stem: CMOV
    base: 0x40
    type: [T_0F]

  MOVZX:
    - {is: Extend,     opcode: 0xB6}
    - {is: ExtendWord, opcode: 0xB7}
  MOVSX:
    - {is: Extend,     opcode: 0xBE}
    - {is: ExtendWord, opcode: 0xBF}
  # There is no r16, m32: Intel's processors read a word there, and AMD's a doubleword.
  MOVSXD:
    opcode: 0x63
    rm_bits: 32
    forms:
      - {is: [OneSize, WritesReg, ReadsRm, LoadOnly], w: $(qword), spellings: [movsxd, movsx]}
      - {is: [OneSize, WritesReg, ReadsRm, LoadOnly], w: $(dword)}
      - {is: [OneSize, WritesReg, ReadsRmReg],        w: $(word)}

  CBW:  {is: OneSize, opcode: 0x98, w: $(word),  uses: [AL],  defs: [AX]}
  CWDE: {is: OneSize, opcode: 0x98, w: $(dword), uses: [AX],  defs: [EAX]}
  CDQE: {is: OneSize, opcode: 0x98, w: $(qword), uses: [EAX], defs: [RAX]}
  CWD:  {is: OneSize, opcode: 0x99, w: $(word),  uses: [AX],  defs: [DX]}
  CDQ:  {is: OneSize, opcode: 0x99, w: $(dword), uses: [EAX], defs: [EDX]}
  CQO:  {is: OneSize, opcode: 0x99, w: $(qword), uses: [RAX], defs: [RDX]}

  LEA:   {is: [WordOrWider, WritesReg, Address], opcode: 0x8D, rm_bits: ""}
  XLATB: {opcode: 0xD7, uses: [AL, RBX], defs: [AL], flags: [MayLoad], sched: Load, encoding: {ignores_66: 1, ignores_segment: 0}}

  BSWAP: {is: [DwordOrQword, UpdatesOpcodeReg], opcode: 0xC8, type: [T_0F]}
  XCHG:
    - {is: [Sized, UpdatesAcc, SwapsOpcodeReg, EitherOrder],   opcode: 0x90, sizes: [$(word), $(qword)]}
    - {is: [OneSize, UpdatesAcc, SwapsOpcodeReg, EitherOrder], opcode: 0x90, w: $(dword), class: GR32_not_EAX}
    - {is: [AnySize, UpdatesReg, SwapsRmReg],                  opcode: 0x86}
    - {is: [Locked, AnySize, Modifies, SwapsReg, EitherOrder], opcode: 0x86, prefixes: [lock]}
  XADD: {is: [AnySize, UpdatesRm, SwapsReg], opcode: 0xC0, type: [T_0F], prefixes: [lock], defs: $(status)}
  CMPXCHG:
    is: [AnySize, UpdatesRm, WithReg]
    opcode: 0xB0
    type: [T_0F]
    prefixes: [lock]
    uses: [$(w.a)]
    # It writes either the destination or the accumulator, and leaves all 64 bits of the other.
    defs: $(status)
    conditional_defs: [$(w.a)]
    conditional_outs: [dst]
  CMPXCHG8B: {is: SwapsPair, w: $(dword), uses: [EBX, ECX], encoding: {ignores_66: 1}}

  PUSH:
    - {is: [Pushes, StackSizes, ReadsOpcodeReg],       opcode: 0x50}
    - {is: [Pushes, StackSizes, ReadsRm, BesideStack], opcode: 0xFF, digit: 6}
    - {is: [Pushes, SignedImm],                        opcode: 0x6A}
    - {is: [Pushes, FullImm],                          opcode: 0x68, let: {w: $(qword)}}
  PUSHW:
    - {is: [Pushes, OneSize, SignedImm], opcode: 0x6A, w: $(word)}
    - {is: [Pushes, OneSize, FullImm],   opcode: 0x68, w: $(word)}
  POP:
    - {is: [Pops, StackSizes, WritesOpcodeReg],        opcode: 0x58}
    - {is: [Pops, StackSizes, WritesRm, BesideStack],  opcode: 0x8F, digit: 0, operand: dst}
