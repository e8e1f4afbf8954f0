# String and port instructions.
let:
  all_sizes: [$(byte), $(word), $(dword), $(qword)]
  port_sizes: [$(byte), $(word), $(dword)]

register_classes:
  SOURCE_INDEX:      {bits: 64, members: [RSI, ESI]}
  DESTINATION_INDEX: {bits: 64, members: [RDI, EDI]}

operand_types:
  # A repeated instruction passes over any amount of memory.
  source$(w.bits):      {for: {w: $(all_sizes)}, kind: mem, bits: 0, asm: $(w.keyword) ptr, base: SOURCE_INDEX}
  destination$(w.bits): {for: {w: $(all_sizes)}, kind: mem, bits: 0, asm: $(w.keyword) ptr, base: DESTINATION_INDEX, segment: ES}

templates:
  # One size of a string instruction, which can also be written without operands or without its last letter. A prefix
  # is no part of the opcode, so the descriptor holds for the repeated instruction too.
  String:
    is: OneSize
    params: [stem]
    type: [T_CODE1_IF1]
    spellings: [$(mnemonic), $(stem)]
    asm: [$(asm), $(mnemonic)]
    implicit_uses: [RCX, DF]
    implicit_defs: [RCX]
    encoding: {prefixes: [rep, repne]}
    sched: Microcode

  # The memory at rsi, and that at es:rdi.
  AtSource:
    implicit_uses: [RSI]
    implicit_defs: [RSI]
    flags: [MayLoad]
    encoding: {implied: from}
    forms: {_m$(bits): {ins: {from: source$(bits)}, let: {written: [$(written), $from]}}}
  AtDestination:
    implicit_uses: [RDI]
    implicit_defs: [RDI]
    encoding: {implied: to}
    forms: {_m$(bits): {ins: {to: destination$(bits)}, let: {written: [$(written), $to]}}}

  PortInDx: {is: Effect, forms: {_dx: {ins: {port: only_DX}, let: {written: [$(written), $port]}}}}
  PortSizes: {is: [Effect, AnySize], sizes: $(port_sizes)}

instructions:
  MOVS$(upper w.letter): {for: {w: $(all_sizes)},  is: [String, AtDestination, AtSource], stem: movs, opcode: 0xA4, flags: [MayStore], encoding: {implied: [to, from]}}
  CMPS$(upper w.letter): {for: {w: $(all_sizes)},  is: [String, AtSource, AtDestination], stem: cmps, opcode: 0xA6, defs: $(status),   encoding: {implied: [from, to]}}
  STOS$(upper w.letter): {for: {w: $(all_sizes)},  is: [String, AtDestination, ReadsAcc], stem: stos, opcode: 0xAA, flags: [MayStore]}
  LODS$(upper w.letter): {for: {w: $(all_sizes)},  is: [String, UpdatesAcc, AtSource],    stem: lods, opcode: 0xAC}
  SCAS$(upper w.letter): {for: {w: $(all_sizes)},  is: [String, ReadsAcc, AtDestination], stem: scas, opcode: 0xAE, flags: [MayLoad], defs: $(status)}
  INS$(upper w.letter):  {for: {w: $(port_sizes)}, is: [String, AtDestination, PortInDx], stem: ins,  opcode: 0x6C, flags: [MayStore]}
  OUTS$(upper w.letter): {for: {w: $(port_sizes)}, is: [String, PortInDx, AtSource],      stem: outs, opcode: 0x6E}

  IN:  {is: Effect, forms: [{is: [PortSizes, WritesAcc, Imm8], opcode: 0xE4}, {is: [PortSizes, WritesAcc, PortInDx], opcode: 0xEC}]}
  OUT: {is: Effect, forms: [{is: [PortSizes, Imm8, ReadsAcc],  opcode: 0xE6}, {is: [PortSizes, PortInDx, ReadsAcc],  opcode: 0xEE}]}
defaults: {is: Op}

