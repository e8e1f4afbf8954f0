# Advanced performance extensions: the EVEX forms of the basic integer instructions, and what is new. They stand apart
# from their legacy forms so that a subset without APX has no gaps for them; an extension's own file has its EVEX forms.
defaults: {is: Op, encoding: {ignores_segment: 1}}

let:
  # A conditional comparison has "true" and "false" in the places of the parity conditions, at codes 10 and 11.
  source_conditions: [$(conditions), {name: T, spellings: [t], reads: []}, {name: F, spellings: [f], reads: []}]

register_classes:
  GR64_not_RSP: {is: General, bits: 64, members: [RAX, RCX, RDX, RSI, RDI, R8..R11, R16..R31, RBX, R12..R15, RBP]}

operand_types:
  default_flags:
    doc: The flags that a conditional comparison sets when its condition is false
    kind: imm
    bits: 4
    values: {"": 0,       cf: 1,         zf: 2,          "zf,cf": 3,
             sf: 4,       "sf,cf": 5,    "sf,zf": 6,     "sf,zf,cf": 7,
             of: 8,       "of,cf": 9,    "of,zf": 10,    "of,zf,cf": 11,
             "of,sf": 12, "of,sf,cf": 13, "of,sf,zf": 14, "of,sf,zf,cf": 15}

templates:
  # It has only the EVEX forms: those that a legacy instruction gains, or those of a new one.
  Promoted: {type: [T_APX], let: {only_apx: yes}}
  Apx:      {is: [Promoted, InEvex], let: {evex: ""}}

  # A comparison that happens only if cc holds, and otherwise sets the flags to dfv.
  IfCondition:
    is: Apx
    params: [stem]
    spellings: ["$(stem)$(cc.spellings)"]
    ins: {dfv: default_flags}
    implicit_uses: $(cc.reads)
    encoding: {scc: "$(cc.index < 16 ? cc.index : cc.index - 6)", dfv: dfv}
    let: {before_operands: "{dfv=$dfv} "}

  ConditionalMove: {is: [Apx, Conditional], base: 0x40}
  # r, r, r/m.
  Selects: {is: [WordOrWider, NewDestination, ReadsReg, WithRm], type: [T_ND1]}
  # In cfcmov, the NF bit is part of the opcode.
  NfBit: {type: [T_NF], encoding: {nf: 1}}
  ZeroUpper: {is: Apx, type: [T_ZU], encoding: {zu: 1}, clears: GR64}

  # Two registers at once, neither of them rsp. W1 hints that a push and a pop are a pair.
  Pair: {is: Apx, class: GR64_not_RSP, type: [T_ND1], memory_align: 16, encoding: {reg: $(digit), nd: 1}}
  PushesPair:
    is: [Pair, Pushes]
    opcode: 0xFF
    digit: 6
    forms: {_r64_r64: {is: [Reads, With], encoding: {vvvv: src, rm: src2}}}
  PopsPair:
    is: [Pair, Pops]
    opcode: 0x8F
    digit: 0
    outs: {dst: $(class), dst2: $(class)}
    distinct: [[dst, dst2]]
    let: {written: [$dst, $dst2]}
    forms: {_r64_r64: {encoding: {vvvv: dst, rm: dst2}}}
  # A legacy opcode that means something new after REX2.
  AfterRex2: {features: [APX_F], encoding: {rex2: required}}

private_templates:
  # Nothing may count on the bits above a 16-bit result, either as kept or as cleared.
  MayZeroUpper: {forms: [{when: {bits: 16}, clears: GR64, conditional_outs: [dst]}, {unless: {bits: 16}}]}

instructions:
  ADD: {is: [Promoted, Arithmetic],              digit: 0, type: [T_ND1, T_NF], flags: [Commutable]}
  OR:  {is: [Promoted, Arithmetic],              digit: 1, type: [T_ND1, T_NF], flags: [Commutable]}
  ADC: {is: [Promoted, Arithmetic],              digit: 2, type: [T_ND1],       flags: [Commutable], uses: [CF]}
  SBB: {is: [Promoted, Arithmetic, SameCancels], digit: 3, type: [T_ND1],                            uses: [CF]}
  AND: {is: [Promoted, Arithmetic],              digit: 4, type: [T_ND1, T_NF], flags: [Commutable]}
  SUB: {is: [Promoted, Arithmetic, SameCancels], digit: 5, type: [T_ND1, T_NF]}
  XOR: {is: [Promoted, Arithmetic, SameCancels], digit: 6, type: [T_ND1, T_NF], flags: [Commutable]}

  INC: {is: [Promoted, InPlace], opcode: 0xFE, digit: 0, type: [T_ND1, T_NF], defs: [PF, AF, ZF, SF, OF]}
  DEC: {is: [Promoted, InPlace], opcode: 0xFE, digit: 1, type: [T_ND1, T_NF], defs: [PF, AF, ZF, SF, OF]}
  NOT: {is: [Promoted, InPlace], opcode: 0xF6, digit: 2, type: [T_ND1]}
  NEG: {is: [Promoted, InPlace], opcode: 0xF6, digit: 3, type: [T_ND1, T_NF], defs: $(status)}

  MUL:    {is: [Promoted, Product],  digit: 4, type: [T_NF]}
  IMUL:   {is: [Promoted, SignedProduct],      type: [T_ND1, T_NF]}
  IMULZU: {is: [ZeroUpper, TimesImmediate], type: [T_NF], defs: $(status), sched: Multiply}
  DIV:    {is: [Promoted, Quotient], digit: 6, type: [T_NF]}
  IDIV:   {is: [Promoted, Quotient], digit: 7, type: [T_NF]}

  ROL:  {is: [Promoted, Shift], digit: 0, type: [T_ND1, T_NF], sets: [CF, OF]}
  ROR:  {is: [Promoted, Shift], digit: 1, type: [T_ND1, T_NF], sets: [CF, OF]}
  RCL:  {is: [Promoted, Shift], digit: 2, type: [T_ND1],       sets: [CF, OF],  uses: [CF]}
  RCR:  {is: [Promoted, Shift], digit: 3, type: [T_ND1],       sets: [CF, OF],  uses: [CF]}
  SHL:  {is: [Promoted, Shift], digit: 4, type: [T_ND1, T_NF], sets: $(status), spellings: [shl, sal], encoding: {ignores_modrm: 0x10}}
  SHR:  {is: [Promoted, Shift], digit: 5, type: [T_ND1, T_NF], sets: $(status)}
  SAR:  {is: [Promoted, Shift], digit: 7, type: [T_ND1, T_NF], sets: $(status)}

  SHLD: {is: [Promoted, DoubleShift], opcode: 0x24, by_cl: 0xA5, type: [T_ND1, T_NF]}
  SHRD: {is: [Promoted, DoubleShift], opcode: 0x2C, by_cl: 0xAD, type: [T_ND1, T_NF]}

  SET$(cc.name):   {for: {cc: $(conditions)}, is: [Promoted, SetsByte, Promotable], stem: SET,   base: 0x40, type: [T_F2], encoding: {ignores_modrm: 0x38}}
  SETZU$(cc.name): {for: {cc: $(conditions)}, is: [ZeroUpper, SetsByte],            stem: SETZU, base: 0x40, type: [T_F2], encoding: {ignores_modrm: 0x38}}

  CMOV$(cc.name): {for: {cc: $(conditions)}, is: [ConditionalMove, Selects], stem: CMOV}
  # Memory is touched, and can fault, only if the condition holds. If not, a destination with one source becomes 0.
  CFCMOV$(cc.name):
    for: {cc: $(conditions)}
    is: ConditionalMove
    stem: CFCMOV
    forms:
      - {is: [WordOrWider, WritesRm, ReadsReg, NfBit, MayZeroUpper]}
      - {is: [WordOrWider, WritesReg, ReadsRm, Alternative, MayZeroUpper]}
      - {is: [Selects, NfBit]}

  CCMP$(cc.name):  {for: {cc: $(source_conditions)}, unless: {cc.reads: PF}, is: [IfCondition, Comparison], stem: ccmp}
  CTEST$(cc.name): {for: {cc: $(source_conditions)}, unless: {cc.reads: PF}, is: [IfCondition, Test],       stem: ctest}

  PUSH2:  {is: PushesPair, type: [T_W0]}
  PUSH2P: {is: PushesPair, type: [T_W1]}
  POP2:   {is: PopsPair,   type: [T_W0]}
  POP2P:  {is: PopsPair,   type: [T_W1]}
  PUSHP:  {is: [AfterRex2, Pushes, ReadsOpcodeReg], opcode: 0x50, encoding: {w: 1}, special_case_of: [PUSH_r64]}
  POPP:   {is: [AfterRex2, Pops, WritesOpcodeReg],  opcode: 0x58, encoding: {w: 1}, special_case_of: [POP_r64]}
  # Any prefix but a segment makes it fault.
  JMPABS: {is: [AfterRex2, Jumps, Imm64],           opcode: 0xA1, encoding: {w: 0, address_size: 64, ignores_rep: 0}, jumps_to: imm, sched: Jump}
