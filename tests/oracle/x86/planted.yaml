# True descriptors, and copies of them with one fault each, which the oracles must find.
format: 1
target: {name: planted, encoder: x86}

registers:
  R$(n):   {for: {n: [0..15]}, family: gpr64, number: $(n)}
  $(flag): {for: {flag: [CF, PF, AF, ZF, SF, OF]}}
  EFLAGS:  {subregs: [CF, PF, AF, ZF, SF, OF]}
register_classes:
  GR64: {bits: 64, members: [R0..R15]}
operand_types:
  mem64: {kind: mem, bits: 64, asm: qword ptr}

templates:
  # OPCODE /r, from a register to a register or to memory, writing all status flags.
  Arithmetic:
    params: [opcode]
    asm: "$(mnemonic) $dst, $b"
    implicit_defs: [CF, PF, AF, ZF, SF, OF]
    encoding: {opcode: $(opcode), size: 64, reg: b}
  ToRegister: {is: Arithmetic, outs: {dst: GR64}, ins: {a: GR64, b: GR64}, tied: {a: dst}, encoding: {rm: dst}}
  ToMemory:   {is: Arithmetic, ins: {dst: mem64, b: GR64}, flags: [MayLoad, MayStore], encoding: {rm: dst, prefixes: [lock]}}

instructions:
  TRUE_ADD_r:      {is: ToRegister, opcode: 0x01, flags: [Commutable]}
  TRUE_ADD_m:      {is: ToMemory,   opcode: 0x01}
  NO_TIE_OR:       {is: Arithmetic, opcode: 0x09, outs: {dst: GR64}, ins: {b: GR64}, encoding: {rm: dst}}
  NO_STORE_OR:     {is: ToMemory,   opcode: 0x09, without: {flags: [MayStore]}}
  NO_CARRY_ADC:    {is: ToRegister, opcode: 0x11}
  NO_LOAD_AND:     {is: ToMemory,   opcode: 0x21, without: {flags: [MayLoad]}}
  COMMUTING_SUB:   {is: ToRegister, opcode: 0x29, flags: [Commutable]}
  NO_ZERO_XOR:     {is: ToRegister, opcode: 0x31, without: {implicit_defs: [ZF]}}
  NARROW_XOR:      {is: ToMemory,   opcode: 0x31, memory: {bytes: 4}}
