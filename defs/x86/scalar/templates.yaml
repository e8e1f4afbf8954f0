# The pieces that scalar instructions are made of. An instruction names its sizes and then its operands in written
# order, such as [WordOrWider, WritesReg, ReadsRm]. Each piece adds its part of the name, the text and the encoding,
# and the pieces that have several forms multiply.
let:
  status: [CF, PF, AF, ZF, SF, OF]

  # What goes with an operand size: the accumulator, the register of the upper half, and the widest immediate.
  byte:  {bits: 8,  keyword: byte, letter: b, a: AL,  d: AH,  imm_bits: 8,  imm: imm8}
  word:  {bits: 16, keyword: word, letter: w, a: AX,  d: DX,  imm_bits: 16, imm: imm16}
  dword: {bits: 32, keyword: dword, letter: d, a: EAX, d: EDX, imm_bits: 32, imm: imm32}
  qword: {bits: 64, keyword: qword, letter: q, a: RAX, d: RDX, imm_bits: 32, imm: imm32to64}

  # In the order of their codes.
  conditions:
    - {name: O,  spellings: [o],          inverse: NO, reads: [OF]}
    - {name: NO, spellings: [no],         inverse: O,  reads: [OF]}
    - {name: B,  spellings: [b, c, nae],  inverse: AE, reads: [CF]}
    - {name: AE, spellings: [ae, nc, nb], inverse: B,  reads: [CF]}
    - {name: E,  spellings: [e, z],       inverse: NE, reads: [ZF]}
    - {name: NE, spellings: [ne, nz],     inverse: E,  reads: [ZF]}
    - {name: BE, spellings: [be, na],     inverse: A,  reads: [CF, ZF]}
    - {name: A,  spellings: [a, nbe],     inverse: BE, reads: [CF, ZF]}
    - {name: S,  spellings: [s],          inverse: NS, reads: [SF]}
    - {name: NS, spellings: [ns],         inverse: S,  reads: [SF]}
    - {name: P,  spellings: [p, pe],      inverse: NP, reads: [PF]}
    - {name: NP, spellings: [np, po],     inverse: P,  reads: [PF]}
    - {name: L,  spellings: [l, nge],     inverse: GE, reads: [SF, OF]}
    - {name: GE, spellings: [ge, nl],     inverse: L,  reads: [SF, OF]}
    - {name: LE, spellings: [le, ng],     inverse: G,  reads: [ZF, SF, OF]}
    - {name: G,  spellings: [g, nle],     inverse: LE, reads: [ZF, SF, OF]}

templates:
  # Every scalar instruction. Alone, it makes one form without operands.
  Op:
    params:
      - opcode
      - digit: none                   # the manual's /digit, where ModRM.reg holds no operand
      - bits: 64                      # the width of the operands
      - rm_bits: $(bits)              # that of the r/m operand
      - rm: [register, memory]        # what the r/m operand can be
      - pointee: mem$(rm_bits)        # its type as memory
      - class: GR$(bits)              # the class of the other register operands
      - uses: []                      # implicit registers
      - defs: []
      - prefixes: []                  # those that it takes when it updates memory
      - spellings: [$(mnemonic)]
      - scheme: legacy
      - promoted: $(opcode)           # the opcode in APX's map 4
      - promoted_prefix: same
    # The name's tokens are kept, so that a form can name its relatives.
    let: {written: [], hint: "", defaults: "", first: "", second: "", third: "", rest: "", ending: "", reversed: "", evex: _evex}
    asm: ["$(hint)$(spellings) $(join written)"]
    implicit_uses: [$(uses)]
    implicit_defs: [$(defs)]
    sched: Alu
    encoding: {scheme: $(scheme), opcode: $(opcode)}

  # One form whose ModRM byte is part of the opcode.
  Fixed: {is: Op, params: [modrm], encoding: {modrm: $(modrm)}}
  # It reads or changes state that has no register here, or must stay in order.
  Effect: {is: Op, flags: [UnmodeledSideEffects], sched: Microcode}
  # One of the forms of 0F 01 without operands.
  Group7: {is: [Effect, Fixed], opcode: 0x01, type: [T_0F]}
  # It moves the stack pointer.
  Stack: {is: Op, implicit_uses: [RSP], implicit_defs: [RSP]}

  # Operand sizes: a form for each.
  Sized:
    is: Op
    params: [sizes]
    forms: [{for: {w: $(sizes)}, bits: $(w.bits), encoding: {size: $(bits)}}]
  AnySize:      {is: Sized, sizes: [$(byte), $(word), $(dword), $(qword)], type: [T_CODE1_IF1]}
  WordOrWider:  {is: Sized, sizes: [$(word), $(dword), $(qword)]}
  DwordOrQword: {is: Sized, sizes: [$(dword), $(qword)]}
  # 32 and 64 bits, where the mnemonic ends in d or q: one form, of the size that `w` names.
  OneSize:      {is: Op, params: [w], bits: $(w.bits), encoding: {size: $(bits)}}

  # The halves of an r/m operand. Only two registers can change places.
  Rm:       {is: Op, encoding: {reg: $(digit)}}
  AsRegister: {let: {rm_is: register}}
  AsMemory: {let: {rm_is: memory}, without: {flags: [Commutable]}}
  Fetched:  {is: AsMemory, flags: [MayLoad], sched: $(sched)Load}

  # The destination, dst, in a register. One that is updated is also the first source, src.
  Writes:  {is: Op, outs: {dst: $(class)}, let: {written: [$(written), $dst], first: _r$(bits)}}
  Updates: {is: Writes, ins: {src: $(class)}, tied: {src: dst}}
  WritesReg:       {is: Op, forms: {_r$(bits): {is: Writes, encoding: {reg: dst}}}}
  WritesVvvv:      {is: Op, forms: {_r$(bits): {is: Writes, encoding: {vvvv: dst}}}}
  WritesOpcodeReg: {is: Op, forms: {_r$(bits): {is: Writes, encoding: {opcode_reg: dst}}}}
  UpdatesOpcodeReg: {is: Op, forms: {_r$(bits): {is: Updates, encoding: {opcode_reg: dst}}}}
  WritesAcc:       {is: Op, forms: {_$(lower w.a): {is: Writes, outs: {dst: only_$(w.a)}}}}
  UpdatesAcc:      {is: Op, forms: {_$(lower w.a): {is: Updates, outs: {dst: only_$(w.a)}, ins: {src: only_$(w.a)}}}}

  # The destination in r/m: a register form and a memory form.
  Stored: {is: AsMemory, ins: {dst: $(pointee)}, flags: [MayStore], let: {written: [$(written), $dst], first: _m$(rm_bits)}}
  WritesRm:
    is: Rm
    encoding: {rm: dst}
    forms:
      _r$(bits):    {when: {rm: register}, is: [AsRegister, Writes]}
      _m$(rm_bits): {when: {rm: memory},   is: Stored, sched: Store}

  # With T_ND1, an updated operand also has forms that read it and write a new destination.
  NewDestination: {is: WritesVvvv, encoding: {nd: 1}, let: {only_apx: yes, evex: ""}}
  UpdatesReg:
    is: Op
    forms:
      _r$(bits): {is: Updates, encoding: {reg: dst}}
      "":        {when: {type: T_ND1}, is: [NewDestination, ReadsReg]}
  UpdatesRm:
    is: Rm
    forms:
      _r$(bits):    {when: {rm: register}, is: [AsRegister, Updates], encoding: {rm: dst}}
      _m$(rm_bits): {when: {rm: memory},   is: [Stored, Fetched], encoding: {rm: dst, prefixes: $(prefixes)}}
      "":           {when: {type: T_ND1},  is: [NewDestination, ReadsRm]}

  # The first source, src.
  Reads: {is: Op, ins: {src: $(class)}, let: {written: [$(written), $src], second: _r$(bits)}}
  ReadsReg:       {is: Op, forms: {_r$(bits): {is: Reads, encoding: {reg: src}}}}
  ReadsVvvv:      {is: Op, forms: {_r$(bits): {is: Reads, encoding: {vvvv: src}}}}
  ReadsOpcodeReg: {is: Op, forms: {_r$(bits): {is: Reads, encoding: {opcode_reg: src}}}}
  ReadsAcc:       {is: Op, forms: {_$(lower w.a): {is: Reads, ins: {src: only_$(w.a)}}}}
  ReadsRm:
    is: Rm
    encoding: {rm: src}
    forms:
      _r$(rm_bits): {when: {rm: register}, is: [AsRegister, Reads, SourceFolds], ins: {src: GR$(rm_bits)}}
      _m$(rm_bits): {when: {rm: memory},   is: [Reads, Fetched], ins: {src: $(pointee)}, let: {second: _m$(rm_bits)}}
  SourceFolds: {when: {rm: memory}, relations: {memory: $(name)$(first)_m$(rm_bits)$(rest)$(ending)}}

  # The second source, src2.
  With: {is: Op, ins: {src2: $(class)}, let: {written: [$(written), $src2]}}
  WithReg:  {is: Op, forms: {_r$(bits): {is: With, encoding: {reg: src2},  let: {rest: _r$(bits)}}}}
  WithVvvv: {is: Op, forms: {_r$(bits): {is: With, encoding: {vvvv: src2}, let: {rest: _r$(bits)}}}}
  WithRm:
    is: Rm
    encoding: {rm: src2}
    forms:
      _r$(rm_bits): {when: {rm: register}, is: [AsRegister, With, Source2Folds], ins: {src2: GR$(rm_bits)}, let: {third: _r$(rm_bits)}}
      _m$(rm_bits): {when: {rm: memory},   is: [With, Fetched], ins: {src2: $(pointee)}, let: {third: _m$(rm_bits)}}
  Source2Folds: {when: {rm: memory}, relations: {memory: $(name)$(first)$(second)_m$(rm_bits)$(rest)$(ending)}}

  # An r/m operand that can be only one of the two.
  Loads:      {is: ReadsRm,   rm: memory}
  Stores:     {is: WritesRm,  rm: memory}
  Modifies:   {is: UpdatesRm, rm: memory}
  ReadsRmReg:  {is: ReadsRm,  rm: register}
  WritesRmReg: {is: WritesRm, rm: register}
  # A memory operand that is only an address.
  Address:
    is: Rm
    allow: [memory-not-accessed]
    forms: {_m$(rm_bits): {is: Reads, ins: {src: $(pointee)}, encoding: {rm: src}}}

  # An immediate, imm: as wide as the operands allow, a byte extended by its sign, or of a fixed width.
  Immediate:
    is: Op
    params: [imm_bits, imm_type]
    forms:
      _i$(imm_bits):
        without: {flags: [Commutable]}
        ins: {imm: $(imm_type)}
        encoding: {imm: imm}
        let: {written: [$(written), $imm], rest: $(rest)_i$(imm_bits)}
  FullImm:   {is: Immediate, imm_bits: $(w.imm_bits), imm_type: $(w.imm)}
  SignedImm: {is: Immediate, imm_bits: 8,  imm_type: imm8to$(bits)}
  Imm8:      {is: Immediate, imm_bits: 8,  imm_type: u8imm}
  Imm16:     {is: Immediate, imm_bits: 16, imm_type: imm16}
  Imm32:     {is: Immediate, imm_bits: 32, imm_type: imm32}
  Imm64:     {is: Immediate, imm_bits: 64, imm_type: imm64}

  # Follows the operands. It makes the form in the instruction's own scheme, with T_APX its twin in EVEX, and with T_NF
  # one that leaves the status flags alone.
  Promotable:
    is: Op
    forms:
      "":      {unless: {only_apx: yes}}
      $(evex): {when: {type: T_APX}, is: InEvex, let: {ending: $(evex)}}
      _nf:
        when: {type: T_NF}
        is: InEvex
        without: {implicit_defs: $(status)}
        encoding: {nf: 1}
        let: {hint: "{nf} ", ending: _nf}
  InEvex:      {is: [MovesToMap4, ChangesPrefix], features: [APX_F], encoding: {scheme: apx}}
  MovesToMap4: {when: {scheme: legacy}, encoding: {map: 4, opcode: $(promoted)}}
  ChangesPrefix: {unless: {promoted_prefix: same}, encoding: {prefix: $(promoted_prefix)}}

  # Comes last, where the register form is a second encoding of another.
  Alternative:
    forms:
      _rev: {when: {rm_is: register}, let: {reversed: _rev}}
      "":   {when: {rm_is: memory}}

  # One instruction for each condition, cc. The name and the spellings start with `stem`.
  Conditional:
    is: Op
    params: [stem, base]
    opcode: $(base + cc.index)
    spellings: ["$(lower stem)$(cc.spellings)"]
    implicit_uses: $(cc.reads)
  # Comes last: names the same form with the opposite condition.
  Invertible: {relations: {inverse: $(stem)$(cc.inverse)$(first)$(second)$(third)$(rest)$(ending)$(reversed)}}
