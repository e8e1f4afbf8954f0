# Descriptors alone, with something for every query to answer.
format: 1
target: {name: queries, encoder: none}

features:
  Base: {}
  Small: {implies: [Base], excludes: [Fast]}
  Fast: {implies: [Base]}
  Many: {}

ts_flags:
  Kind: {bits: 1..0, values: [First, Second, Third]}
  Cost: {bits: 7..4}
  Top: {bits: 63}

registers:
  H$(n): {for: {n: 0..3}}
  W$(n): {for: {n: 0..2}, number: $(n), subregs: {half: H$(n)}}
  W3: {number: 3, subregs: {half: H3}, features: [Many]}
  PAIR: {subregs: {first: W0, second: W1}}
  ODD: {subregs: [W1, W2]}
  SP: {reserved: true}
  ZERO: {reserved: true, constant: true}
  CARRY: {}

register_classes:
  Word: {bits: 32, members: [W3..W0, SP, ZERO], copy: {of: ADD, with: {b: ZERO}}, spill: STORE, reload: LOAD}
  Low: {bits: 32, members: [W0..W2]}
  Upper: {bits: 32, members: [W1..W3]}
  One: {bits: 32, members: [W1]}
  Middle: {bits: 32, members: [W1, W2]}
  Pair: {bits: 64, members: [PAIR, ODD]}

operand_types:
  offset: {kind: imm, bits: 8, signed: true, align: 4}
  extended: {kind: imm, bits: 8, signed: true, modulo: 32}
  width: {kind: imm, bits: 5, bias: 1}
  mode: {kind: imm, bits: 3, values: {0: [m0..m2], auto: 7}}
  byte: {kind: imm, bits: 8, modulo: 8}
  any: {kind: imm}
  label: {kind: pcrel, bits: 16, signed: true}
  address: {kind: mem, bits: 64}

calling_conventions:
  Plain: {arguments: [W0, W1], results: [W0], preserved: [W2, W3], stack_pointer: SP, stack_align: 8}

templates:
  Access: {ins: {base: Word, offset: offset}, memory: {base: base, offset: offset, bytes: 4}}
  Branch: {ins: {to: label}, flags: [Branch, Terminator], implicit_uses: [CARRY]}

instructions:
  ADD:
    outs: {d: Word}
    ins: {a: Word, b: Word}
    flags: [Commutable]
    implicit_defs: [CARRY]
    relations: {two_address: ACCUMULATE}
  ACCUMULATE:  {outs: {d: Word}, ins: {a: Word, b: Word}, tied: {a: d}}
  SHIFT:       {outs: {d: Word}, ins: {a: Word}, implicit_uses: [SP], implicit_defs: [CARRY, W3], conditional_defs: [CARRY]}
  WIDEN:       {outs: {d: Pair}, ins: {a: Word}, distinct: [[d, a]], features: [Base, [Small, Fast]]}
  LOAD:        {is: Access, outs: {d: Word}, flags: [MayLoad]}
  STORE:       {is: Access, ins: {value: Word}, order: [value], flags: [MayStore]}
  INDEXED:     {outs: {d: Word}, ins: {at: address}, flags: [MayLoad]}
  GATHER:      {outs: {d: {type: Word, count: 3}}, ins: {base: Word}, early_clobber: [d], flags: [MayLoad]}
  VALUES:      {ins: {a: extended, b: width, c: mode, d: byte, e: any}}
  IF_CARRY:    {is: Branch, relations: {inverse: IF_NO_CARRY}}
  IF_NO_CARRY: {is: Branch}
  DISPATCH:    {ins: {hint: byte, to: Word}, flags: [Branch, IndirectBranch, Terminator, Barrier], jumps_to: to}
  HIGH:        {flags: [Authenticated], ts_flags: [Third, Top, {Cost: 5}]}
