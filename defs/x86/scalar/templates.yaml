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
  # Every scalar instruction starts from this. Alone, it makes one form without operands.
  Op:
    params:
      - opcode
      - digit: none              # the manual's /digit, where ModRM.reg holds no operand
      - scheme: legacy
      - bits: 64                 # the width of the operands
      - class: GR$(bits)         # the class of those in registers
      - rm: [register, memory]   # what the r/m operand can be,
      - rm_bits: $(bits)         # its width, or "" for memory without a size,
      - pointee: mem$(rm_bits)   # and its type as memory
      - uses: []                 # implicit registers
      - defs: []
      - prefixes: []             # those that it takes when it updates memory
      - spellings: [$(mnemonic)] # the first is printed
      - promoted: $(opcode)      # the opcode and the prefix in APX's map 4
      - promoted_prefix: same
    let:
      written: []                # the operands' text
      hint: ""                   # what stands before the mnemonic
      before_operands: ""
      evex: _evex                # what tells an EVEX form's name from its twin's
      # The tokens of the form's name, from which it spells the names of its relatives.
      dst_token: ""
      src_token: ""
      src2_token: ""
      last_tokens: ""
      ending: ""
      reversed: ""
    asm: ["$(hint)$(spellings) $(before_operands)$(join written)"]
    implicit_uses: $(uses)
    implicit_defs: $(defs)
    sched: Alu
    encoding: {scheme: $(scheme), opcode: $(opcode)}

  # It reads or changes state that has no register here, or must stay in order.
  Effect: {follows: [Op, Pushes, Pops, Amx], flags: [UnmodeledSideEffects], sched: Microcode}
  # What it may do depends on the mode or the I/O privilege level in the flags.
  Guarded: {is: Effect, implicit_uses: [SYSTEM_FLAGS]}
  # Its ModRM byte is part of the opcode.
  Fixed:  {params: [modrm], encoding: {modrm: $(modrm)}}
  # One of the instructions of 0F 01 without operands.
  Group7: {is: [Effect, Fixed], opcode: 0x01, type: [T_0F]}
  # One of those of 0F AE.
  Group15: {is: Effect, opcode: 0xAE, type: [T_0F]}

  Stack:  {implicit_uses: [RSP], implicit_defs: [RSP]}
  Pushes: {follows: Op, is: Stack, flags: [MayStore], sched: Store}
  Pops:   {follows: Op, is: Stack, flags: [MayLoad],  sched: Load}

  # One instruction for each condition, cc. Its name and its spellings start with `stem`.
  Conditional:
    params: [stem, base]
    opcode: $(base + cc.index)
    spellings: ["$(lower stem)$(cc.spellings)"]
    implicit_uses: $(cc.reads)
    relations: {inverse: $(stem)$(cc.inverse)$(dst_token)$(src_token)$(src2_token)$(ending)$(reversed)}

  # ---- Sizes. Each makes a form for every size, w, that it lists; OneSize is given its w.

  OneSize:      {params: [w], bits: $(w.bits), encoding: {size: $(bits)}}
  Sized:        {params: [sizes], forms: [{for: {w: $(sizes)}, is: OneSize}]}
  AnySize:      {is: Sized, sizes: [$(byte), $(word), $(dword), $(qword)], type: [T_CODE1_IF1]}
  WordOrWider:  {is: Sized, sizes: [$(word), $(dword), $(qword)]}
  DwordOrQword: {is: Sized, sizes: [$(dword), $(qword)]}

  # ---- Roles. The destination is dst, and the sources are src and src2. An updated register is both dst and src.

  Writes:  {follows: [Op, Sized, String], outs: {dst: $(class)},   let: {written: [$(written), $dst], dst_token: _r$(bits)}}
  Updates: {is: Writes, ins: {src: $(class)}, tied: {src: dst}}
  Reads:   {follows: [Op, Sized, String], ins: {src: $(class)},    let: {written: [$(written), $src], src_token: _r$(bits)}}
  With:    {follows: [Op, Sized, Writes, Reads], ins: {src2: $(class)},   let: {written: [$(written), $src2]}}
  Stored:  {ins: {dst: $(pointee)},  let: {written: [$(written), $dst], dst_token: _m$(rm_bits)}, flags: [MayStore]}

  # ---- Register operands, by role and by the field that holds them. Acc is the accumulator, which needs no field.

  WritesReg:        {forms: {_r$(bits): {is: Writes,  encoding: {reg: dst}}}}
  WritesVvvv:       {forms: {_r$(bits): {is: Writes,  encoding: {vvvv: dst}}}}
  WritesOpcodeReg:  {forms: {_r$(bits): {is: Writes,  encoding: {opcode_reg: dst}}}}
  UpdatesOpcodeReg: {forms: {_r$(bits): {is: Updates, encoding: {opcode_reg: dst}}}}
  ReadsReg:         {forms: {_r$(bits): {is: Reads,   encoding: {reg: src}}}}
  ReadsVvvv:        {forms: {_r$(bits): {is: Reads,   encoding: {vvvv: src}}}}
  ReadsOpcodeReg:   {forms: {_r$(bits): {is: Reads,   encoding: {opcode_reg: src}}}}
  WithReg:          {forms: {_r$(bits): {is: With,    encoding: {reg: src2},  let: {last_tokens: _r$(bits)}}}}
  WithVvvv:         {forms: {_r$(bits): {is: With,    encoding: {vvvv: src2}, let: {last_tokens: _r$(bits)}}}}

  WritesAcc:  {forms: {_$(lower w.a): {is: Writes,  outs: {dst: only_$(w.a)}}}}
  UpdatesAcc: {forms: {_$(lower w.a): {is: Updates, outs: {dst: only_$(w.a)}, ins: {src: only_$(w.a)}}}}
  ReadsAcc:   {forms: {_$(lower w.a): {is: Reads,   ins: {src: only_$(w.a)}}}}

  # With T_ND1, an operand that is updated also has forms that only read it, and write a new destination whole.
  NewDestination: {is: WritesVvvv, clears: GR64, encoding: {nd: 1}, let: {only_apx: yes, evex: ""}}
  UpdatesReg:
    forms:
      _r$(bits): {is: Updates, encoding: {reg: dst}}
      "":        {when: {type: T_ND1}, is: [NewDestination, ReadsReg]}

  # ---- The r/m operand. Each makes a register form and a memory form, as far as `rm` allows.

  Rm:         {follows: [Op, Sized, SaveArea], encoding: {reg: $(digit)}}
  AsRegister: {let: {rm_is: register}}
  AsMemory:   {let: {rm_is: memory}, without: {flags: [Commutable]}}
  Fetched:    {is: AsMemory, flags: [MayLoad], sched: $(sched)Load}
  # A source register names its twin in memory.
  Folds:      {when: {rm: memory}, unless: {folds: no}, relations: {memory: $(name)$(before_rm)_m$(rm_bits)$(last_tokens)$(ending)}}

  WritesRm:
    is: Rm
    encoding: {rm: dst}
    forms:
      _r$(bits):    {when: {rm: register}, is: [AsRegister, Writes]}
      _m$(rm_bits): {when: {rm: memory},   is: [AsMemory, Stored], sched: Store}
  UpdatesRm:
    is: Rm
    forms:
      _r$(bits):    {when: {rm: register}, is: [AsRegister, Updates], encoding: {rm: dst}}
      _m$(rm_bits): {when: {rm: memory},   is: [Fetched, Stored],     encoding: {rm: dst, prefixes: $(prefixes)}}
      "":           {when: {type: T_ND1},  is: [NewDestination, ReadsRm]}
  ReadsRm:
    is: Rm
    encoding: {rm: src}
    let: {before_rm: $(dst_token)}
    forms:
      _r$(rm_bits): {when: {rm: register}, is: [AsRegister, Reads, Folds], ins: {src: GR$(rm_bits)}}
      _m$(rm_bits): {when: {rm: memory},   is: [Fetched, Reads], ins: {src: $(pointee)}, let: {src_token: _m$(rm_bits)}}
  WithRm:
    is: Rm
    encoding: {rm: src2}
    let: {before_rm: $(dst_token)$(src_token), src2_token: _r$(rm_bits)}
    forms:
      _r$(rm_bits): {when: {rm: register}, is: [AsRegister, With, Folds], ins: {src2: GR$(rm_bits)}}
      _m$(rm_bits): {when: {rm: memory},   is: [Fetched, With], ins: {src2: $(pointee)}, let: {src2_token: _m$(rm_bits)}}

  # Where it can be only one of the two.
  WritesRmReg: {is: WritesRm,  rm: register}
  ReadsRmReg:  {is: ReadsRm,   rm: register}
  Stores:      {is: WritesRm,  rm: memory}
  Modifies:    {is: UpdatesRm, rm: memory}
  Loads:       {is: ReadsRm,   rm: memory}
  # Memory that is only an address.
  Address:
    is: Rm
    allow: [memory-not-accessed]
    forms: {_m$(rm_bits): {is: Reads, ins: {src: $(pointee)}, encoding: {rm: src}}}

  # ---- An immediate, imm: as wide as the size allows, a byte extended by its sign, or of a fixed width.

  Immediate:
    follows: [Op, Sized]
    params: [imm_bits, imm_type]
    forms:
      _i$(imm_bits):
        without: {flags: [Commutable]}
        ins: {imm: $(imm_type)}
        encoding: {imm: imm}
        let: {written: [$(written), $imm], last_tokens: $(last_tokens)_i$(imm_bits)}
  FullImm:   {is: Immediate, imm_bits: $(w.imm_bits), imm_type: $(w.imm)}
  SignedImm: {is: Immediate, imm_bits: 8,  imm_type: imm8to$(bits)}
  Imm8:      {is: Immediate, imm_bits: 8,  imm_type: u8imm}
  Imm16:     {is: Immediate, imm_bits: 16, imm_type: imm16}
  Imm64:     {is: Immediate, imm_bits: 64, imm_type: imm64}

  # ---- What follows the operands.

  # The form in the instruction's own scheme; with T_APX, its twin in EVEX; with T_NF, one that leaves the flags alone.
  Promotable:
    follows: [Op, Sized, Writes, Reads, With, Rm, Immediate, Addend]
    forms:
      "":      {unless: {only_apx: yes}}
      $(evex): {when: {type: T_APX}, is: InEvex, let: {ending: $(evex)}}
      _nf:
        when: {type: T_NF}
        is: InEvex
        without: {implicit_defs: $(status), conditional_defs: $(status)}
        encoding: {nf: 1}
        let: {hint: "{nf} ", ending: _nf}
  InEvex:        {is: [MovesToMap4, ChangesPrefix], features: [APX_F], encoding: {scheme: apx}}
  MovesToMap4:   {when: {scheme: legacy}, encoding: {map: 4, opcode: $(promoted)}}
  ChangesPrefix: {unless: {promoted_prefix: same}, encoding: {prefix: $(promoted_prefix)}}

  # The register form is a second encoding of an earlier one.
  Alternative:
    follows: Rm
    forms:
      _rev: {when: {rm_is: register}, let: {reversed: _rev}}
      "":   {when: {rm_is: memory}}

private_templates:
  # What it gives does not depend on a register that is both its sources.
  SameCancels: {cancels: [src, src2]}
