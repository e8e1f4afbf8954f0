# x87 floating point. The ST registers are places counted from the top of the stack, so a push or a pop renames, and
# therefore reads and writes, all eight.
defaults: {is: Op, encoding: {ignores_66: 1, ignores_segment: 1}}

templates:
  # Every form depends on the top of the stack and the tags, and may set the condition codes.
  X87:
    class: RST
    features: [X87]
    implicit_uses: [FPSW, FPTW]
    implicit_defs: [FPSW, FPTW]
    sched: FloatAdd
  # It rounds, or reports a stack fault, as the control word says.
  Computes:   {is: X87, implicit_uses: [FPCW], flags: [MayRaiseFPException]}
  MovesStack: {is: X87, implicit_uses: [ST0..ST7], implicit_defs: [ST0..ST7]}
  ReadsTop:   {is: Computes, implicit_uses: [ST0]}
  UpdatesTop: {is: ReadsTop, implicit_defs: [ST0]}
  PushesTop:  {is: [Computes, MovesStack]}
  PopsTop:    {is: [Computes, MovesStack]}
  Control:    {is: [X87, Effect]}
  # One of the forms of D9 without operands.
  OnStack:    {is: [X87, Fixed], opcode: 0xD9}

  # st(i) in r/m, alone or beside the top. The top is printed as st, and st(0) is read too.
  ReadsSti:   {is: Rm, forms: {_sti: {is: Reads,   encoding: {rm: src}}}}
  WritesSti:  {is: Rm, forms: {_sti: {is: Writes,  encoding: {rm: dst}}}}
  UpdatesSti: {is: Rm, forms: {_sti: {is: Updates, encoding: {rm: dst}}}}
  TopAndSti:
    is: Rm
    asm: ["$(spellings) st, $src2", "$(spellings) st(0), $src2", "$(spellings) $src2"]
    forms: {_st0_sti: {is: With, encoding: {rm: src2}}}
  IntoTop: {is: [Computes, TopAndSti], outs: {dst: only_ST0}, ins: {src: only_ST0}, tied: {src: dst}}
  IntoSti:
    is: [Computes, Rm]
    outs: {dst: RST}
    ins: {src: RST, src2: only_ST0}
    tied: {src: dst}
    asm: ["$(mnemonic) $dst, st", "$(mnemonic) $dst, $src2"]
    encoding: {rm: dst}
    forms: {_sti_st0: {}}

  # m32 and m64 as real numbers, or m32 and m16 as integers.
  Reals:    {is: X87, forms: [{is: Loads, opcode: 0xD8, bits: 32}, {is: Loads, opcode: 0xDC, bits: 64}]}
  Integers: {is: X87, forms: [{is: Loads, opcode: 0xDA, bits: 32}, {is: Loads, opcode: 0xDE, bits: 16}]}
  # m32;  m64;  st, st(i);  st(i), st. In the last, the reversed subtraction and division trade digits with the plain.
  RealArithmetic:
    is: Computes
    params: [into_sti: $(digit)]
    forms:
      - {is: [UpdatesTop, Reals]}
      - {is: IntoTop, opcode: 0xD8}
      - {is: IntoSti, opcode: 0xDC, encoding: {reg: $(into_sti)}}
  # st(i), st, and then a pop.
  AndPop: {is: [IntoSti, PopsTop], opcode: 0xDE, asm: [$(asm), "$(mnemonic) $dst"]}
  # m32;  m64;  st(i).
  RealComparison: {is: ReadsTop, flags: [Compare], forms: [{is: Reals}, {is: ReadsSti, opcode: 0xD8}]}
  # st, st(i), with the result in the status flags.
  SetsFlags: {is: [Computes, TopAndSti], ins: {src: only_ST0}, flags: [Compare], implicit_defs: $(status)}

private_templates:
  # An image of the state in its 32-bit layout, and with w in the mnemonic in its 16-bit one.
  Environment:
    encoding: {ignores_66: 0}
    forms: {"": {}, W: {mnemonic: $(lower name)w, encoding: {size: 16}}}

instructions:
  FLD:
    is: PushesTop
    forms:
      - {is: Loads,    opcode: 0xD9, digit: 0, bits: 32}
      - {is: Loads,    opcode: 0xDD, digit: 0, bits: 64}
      - {is: Loads,    opcode: 0xDB, digit: 5, bits: 80}
      - {is: ReadsSti, opcode: 0xD9, digit: 0}
  FST:
    is: ReadsTop
    forms:
      - {is: Stores,    opcode: 0xD9, digit: 2, bits: 32}
      - {is: Stores,    opcode: 0xDD, digit: 2, bits: 64}
      - {is: WritesSti, opcode: 0xDD, digit: 2}
  FSTP:
    is: PopsTop
    forms:
      - {is: Stores,    opcode: 0xD9, digit: 3, bits: 32}
      - {is: Stores,    opcode: 0xDD, digit: 3, bits: 64}
      - {is: Stores,    opcode: 0xDB, digit: 7, bits: 80}
      - {is: WritesSti, opcode: 0xDD, digit: 3}
  FILD:
    is: PushesTop
    forms:
      - {is: Loads, opcode: 0xDF, digit: 0, bits: 16}
      - {is: Loads, opcode: 0xDB, digit: 0, bits: 32}
      - {is: Loads, opcode: 0xDF, digit: 5, bits: 64}
  FIST:
    is: ReadsTop
    forms:
      - {is: Stores, opcode: 0xDF, digit: 2, bits: 16}
      - {is: Stores, opcode: 0xDB, digit: 2, bits: 32}
  FISTP:
    is: PopsTop
    forms:
      - {is: Stores, opcode: 0xDF, digit: 3, bits: 16}
      - {is: Stores, opcode: 0xDB, digit: 3, bits: 32}
      - {is: Stores, opcode: 0xDF, digit: 7, bits: 64}
  FISTTP:
    is: PopsTop
    features: [SSE3]
    forms:
      - {is: Stores, opcode: 0xDF, digit: 1, bits: 16}
      - {is: Stores, opcode: 0xDB, digit: 1, bits: 32}
      - {is: Stores, opcode: 0xDD, digit: 1, bits: 64}
  FBLD:  {is: [PushesTop, Loads],       opcode: 0xDF, digit: 4, bits: 80, sched: Microcode}
  FBSTP: {is: [PopsTop, Stores],        opcode: 0xDF, digit: 6, bits: 80}
  FXCH:  {is: [UpdatesTop, UpdatesSti], opcode: 0xD9, digit: 1}

  FCMOVB:   {is: IntoTop, opcode: 0xDA, digit: 0, uses: [CF],     relations: {inverse: FCMOVNB_st0_sti}}
  FCMOVE:   {is: IntoTop, opcode: 0xDA, digit: 1, uses: [ZF],     relations: {inverse: FCMOVNE_st0_sti}}
  FCMOVBE:  {is: IntoTop, opcode: 0xDA, digit: 2, uses: [CF, ZF], relations: {inverse: FCMOVNBE_st0_sti}}
  FCMOVU:   {is: IntoTop, opcode: 0xDA, digit: 3, uses: [PF],     relations: {inverse: FCMOVNU_st0_sti}}
  FCMOVNB:  {is: IntoTop, opcode: 0xDB, digit: 0, uses: [CF],     relations: {inverse: FCMOVB_st0_sti}}
  FCMOVNE:  {is: IntoTop, opcode: 0xDB, digit: 1, uses: [ZF],     relations: {inverse: FCMOVE_st0_sti}}
  FCMOVNBE: {is: IntoTop, opcode: 0xDB, digit: 2, uses: [CF, ZF], relations: {inverse: FCMOVBE_st0_sti}}
  FCMOVNU:  {is: IntoTop, opcode: 0xDB, digit: 3, uses: [PF],     relations: {inverse: FCMOVU_st0_sti}}

  FADD:   {is: RealArithmetic, digit: 0}
  FMUL:   {is: RealArithmetic, digit: 1, sched: FloatMultiply}
  FSUB:   {is: RealArithmetic, digit: 4, into_sti: 5}
  FSUBR:  {is: RealArithmetic, digit: 5, into_sti: 4}
  FDIV:   {is: RealArithmetic, digit: 6, into_sti: 7, sched: FloatDivide}
  FDIVR:  {is: RealArithmetic, digit: 7, into_sti: 6, sched: FloatDivide}
  FADDP:  {is: AndPop, digit: 0}
  FMULP:  {is: AndPop, digit: 1, sched: FloatMultiply}
  FSUBP:  {is: AndPop, digit: 5}
  FSUBRP: {is: AndPop, digit: 4}
  FDIVP:  {is: AndPop, digit: 7, sched: FloatDivide}
  FDIVRP: {is: AndPop, digit: 6, sched: FloatDivide}
  FIADD:  {is: [UpdatesTop, Integers], digit: 0}
  FIMUL:  {is: [UpdatesTop, Integers], digit: 1, sched: FloatMultiply}
  FISUB:  {is: [UpdatesTop, Integers], digit: 4}
  FISUBR: {is: [UpdatesTop, Integers], digit: 5}
  FIDIV:  {is: [UpdatesTop, Integers], digit: 6, sched: FloatDivide}
  FIDIVR: {is: [UpdatesTop, Integers], digit: 7, sched: FloatDivide}

  FCHS:    {is: [OnStack, UpdatesTop], modrm: 0xE0}
  FABS:    {is: [OnStack, UpdatesTop], modrm: 0xE1}
  FXTRACT: {is: [OnStack, PushesTop],  modrm: 0xF4, sched: Microcode}
  FPREM1:  {is: [OnStack, UpdatesTop], modrm: 0xF5, sched: Microcode, uses: [ST1]}
  FPREM:   {is: [OnStack, UpdatesTop], modrm: 0xF8, sched: Microcode, uses: [ST1]}
  FSQRT:   {is: [OnStack, UpdatesTop], modrm: 0xFA, sched: FloatDivide}
  FRNDINT: {is: [OnStack, UpdatesTop], modrm: 0xFC, sched: Microcode}
  FSCALE:  {is: [OnStack, UpdatesTop], modrm: 0xFD, sched: Microcode, uses: [ST1]}

  FCOM:    {is: RealComparison,            digit: 2}
  FCOMP:   {is: [RealComparison, PopsTop], digit: 3}
  FCOMPP:  {is: [PopsTop, Fixed],     opcode: 0xDE, modrm: 0xD9, flags: [Compare]}
  FUCOM:   {is: [ReadsTop, ReadsSti], opcode: 0xDD, digit: 4,    flags: [Compare]}
  FUCOMP:  {is: [PopsTop, ReadsSti],  opcode: 0xDD, digit: 5,    flags: [Compare]}
  FUCOMPP: {is: [PopsTop, Fixed],     opcode: 0xDA, modrm: 0xE9, flags: [Compare]}
  FICOM:   {is: [ReadsTop, Integers], digit: 2, flags: [Compare]}
  FICOMP:  {is: [PopsTop, Integers],  digit: 3, flags: [Compare]}
  FUCOMI:  {is: SetsFlags,            opcode: 0xDB, digit: 5}
  FCOMI:   {is: SetsFlags,            opcode: 0xDB, digit: 6}
  FUCOMIP: {is: [SetsFlags, PopsTop], opcode: 0xDF, digit: 5, spellings: [fucompi, fucomip]}
  FCOMIP:  {is: [SetsFlags, PopsTop], opcode: 0xDF, digit: 6, spellings: [fcompi, fcomip]}
  FTST:    {is: [OnStack, ReadsTop],  modrm: 0xE4, flags: [Compare]}
  FXAM:    {is: OnStack,              modrm: 0xE5, uses: [ST0]}

  F2XM1:   {is: [OnStack, UpdatesTop], modrm: 0xF0, sched: Microcode}
  FYL2X:   {is: [OnStack, PopsTop],    modrm: 0xF1, sched: Microcode}
  FPTAN:   {is: [OnStack, PushesTop],  modrm: 0xF2, sched: Microcode}
  FPATAN:  {is: [OnStack, PopsTop],    modrm: 0xF3, sched: Microcode}
  FYL2XP1: {is: [OnStack, PopsTop],    modrm: 0xF9, sched: Microcode}
  FSINCOS: {is: [OnStack, PushesTop],  modrm: 0xFB, sched: Microcode}
  FSIN:    {is: [OnStack, UpdatesTop], modrm: 0xFE, sched: Microcode}
  FCOS:    {is: [OnStack, UpdatesTop], modrm: 0xFF, sched: Microcode}

  FLD1:    {is: [OnStack, PushesTop], modrm: 0xE8}
  FLDL2T:  {is: [OnStack, PushesTop], modrm: 0xE9}
  FLDL2E:  {is: [OnStack, PushesTop], modrm: 0xEA}
  FLDPI:   {is: [OnStack, PushesTop], modrm: 0xEB}
  FLDLG2:  {is: [OnStack, PushesTop], modrm: 0xEC}
  FLDLN2:  {is: [OnStack, PushesTop], modrm: 0xED}
  FLDZ:    {is: [OnStack, PushesTop], modrm: 0xEE}

  FNOP:    {is: OnStack,                         modrm: 0xD0}
  FDECSTP: {is: [OnStack, MovesStack],           modrm: 0xF6}
  FINCSTP: {is: [OnStack, MovesStack],           modrm: 0xF7}
  FFREE:   {is: [X87, UpdatesSti],               opcode: 0xDD, digit: 0}
  FFREEP:  {is: [MovesStack, UpdatesSti],        opcode: 0xDF, digit: 0}
  FNCLEX:  {is: [Control, Fixed],                opcode: 0xDB, modrm: 0xE2}
  FNINIT:  {is: [Control, MovesStack, Fixed],    opcode: 0xDB, modrm: 0xE3, defs: [FPCW]}
  FLDENV:  {is: [Environment, Control, MovesStack, Loads],    opcode: 0xD9, digit: 4, rm_bits: "", defs: [FPCW]}
  FLDCW:   {is: [Control, Loads],                opcode: 0xD9, digit: 5, bits: 16,    defs: [FPCW]}
  FNSTENV: {is: [Environment, Control, Stores],               opcode: 0xD9, digit: 6, rm_bits: "", uses: [FPCW, ST0..ST7], defs: [FPCW]}
  FNSTCW:  {is: [X87, Stores],                   opcode: 0xD9, digit: 7, bits: 16,    uses: [FPCW]}
  FRSTOR:  {is: [Environment, Control, MovesStack, Loads],    opcode: 0xDD, digit: 4, rm_bits: "", defs: [FPCW]}
  FNSAVE:  {is: [Environment, Control, MovesStack, Stores],   opcode: 0xDD, digit: 6, rm_bits: "", uses: [FPCW], defs: [FPCW]}
  FNSTSW:
    is: X87
    forms:
      - {is: Stores,             opcode: 0xDD, digit: 7,    bits: 16}
      - {is: [Fixed, WritesAcc], opcode: 0xDF, modrm: 0xE0, let: {w: $(word)}}
  WAIT:    {is: [Control, Computes], opcode: 0x9B, spellings: [wait, fwait]}

# Without an operand, these work on st(1).
aliases:
  $(op):   {for: {op: [FADDP, FMULP, FSUBP, FSUBRP, FDIVP, FDIVRP]}, asm: $(lower op), of: $(op)_sti_st0, with: {dst: ST1}}
  $(test): {for: {test: [FCOM, FCOMP, FUCOM, FUCOMP]}, asm: $(lower test), of: $(test)_sti, with: {src: ST1}}
  FXCH:    {asm: fxch, of: FXCH_sti, with: {dst: ST1}}
