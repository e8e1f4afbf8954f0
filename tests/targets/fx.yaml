# A small machine in the manner of AArch64 and Thumb, with something for each field about effects.
format: 1
target: {name: fx, encoder: none}

features: {Scalable: {}}

registers:
  W$(n): {for: {n: 0..3}, number: $(n), clears: X$(n)}
  X$(n): {for: {n: 0..3}, number: $(n), subregs: [W$(n)]}
  D$(n): {for: {n: 0..3}, number: $(n), clears: Z$(n)}
  Q$(n): {for: {n: 0..3}, number: $(n), subregs: [D$(n)], clears: Z$(n)}
  Z$(n): {for: {n: 0..3}, number: $(n), subregs: [Q$(n)], features: [Scalable]}
  D$(n)_D$((n + 1) % 4): {for: {n: 0..3}, number: $(n), subregs: [D$(n), D$((n + 1) % 4)]}
  ZA$(n): {for: {n: 0..1}, features: [Scalable]}
  ZA:     {subregs: [ZA0, ZA1], features: [Scalable]}
  XZR:    {constant: true, reserved: true}
  SP:     {reserved: true}
  PC:     {program_counter: true}
  NZCV:   {}
  FPCR:   {reserved: true}

register_classes:
  W:    {bits: 32, members: [W0..W3]}
  X:    {bits: 64, members: [X0..X3, XZR, SP, PC], copy: MOV_X}
  Q:    {bits: 128, members: [Q0..Q3]}
  DD:   {bits: 128, members: [D0_D1, D1_D2, D2_D3, D3_D0]}
  Z:    {bits: 128, max_scale: 16, members: [Z0..Z3], spill: STR_Z, reload: LDR_Z}
  Tile: {bits: 1024, max_scale: [16, 16], members: [ZA0, ZA1]}
  Flag: {members: [NZCV]}

operand_types:
  offset: {kind: imm, bits: 9, signed: true, modulo: 16}
  label:  {kind: pcrel, bits: 21, signed: true}
  listed: {kind: register_set, members: [X0..X3]}

calling_conventions:
  Plain:
    arguments: [X0, X1, Q0]
    extra_arguments: [X2, Z0]
    results: [X0]
    preserved: [X3, D3]
    stack_pointer: SP
  Kernel: {entered_by: SVC, call_number: X2, arguments: [X0, X1], results: [X0], preserved: [X1..X3, Q0..Q3, FPCR, PC]}

templates:
  Addressed: {ins: {base: X, offset: offset}}
  Loads:     {outs: {data: X}, flags: [MayLoad]}
  WriteBack: {is: [Addressed, Loads], outs: {after: X}, tied: {base: after}}
  Vectors:   {is: Addressed, features: [Scalable], memory: {base: base, offset: offset, scale: 16, bytes: 16, scalable: true}}
  Logic:     {outs: {d: W}, ins: {a: W}, cancels: [a, b], forms: {"": {ins: {b: W}}, I: {ins: {b: offset}}}}

instructions:
  MOV_X:     {outs: {d: X}, ins: {s: X}}
  MOV_W:     {outs: {d: W}, ins: {s: W}}
  MOV_IF:    {outs: {d: W}, ins: {s: W}, flags: [Predicable]}
  MOV_Q:     {outs: {d: Q}, ins: {s: Q}}
  EOR:       {is: Logic}
  ADDS:      {outs: {d: X}, ins: {a: X, flags: Flag}, late_outs: [flags]}
  ADR:       {outs: {d: X}, ins: {to: label}}
  ZERO_TILE: {outs: {d: Tile}, features: [Scalable]}
  LD2:       {outs: {d: DD}, ins: {base: X}, flags: [MayLoad], memory: {base: base, bytes: 16}, memory_align: 8}
  LDR:       {is: [Addressed, Loads], memory: {base: base, offset: offset, bytes: 8}}
  LDR_PRE:   {is: WriteBack, memory: {base: base, offset: offset, bytes: 8}}
  LDR_POST:  {is: WriteBack, memory: {base: base, bytes: 8}}
  LDR_INDEX: {is: Loads, ins: {base: X, index: X}, memory: {base: base, offset: index, scale: 8, bytes: 8}}
  STR:       {is: Addressed, ins: {data: X}, flags: [MayStore], memory: {base: base, offset: offset, bytes: 8}}
  LDR_Z:     {is: Vectors, outs: {data: Z}, flags: [MayLoad]}
  STR_Z:     {is: Vectors, ins: {data: Z}, flags: [MayStore]}
  LDM:       {ins: {base: X, first: X}, late_outs: [first], flags: [MayLoad, Variadic, VariadicOpsAreDefs]}
  PUSH:      {ins: {regs: listed}, implicit_uses: [SP], implicit_defs: [SP], flags: [MayStore]}
  POP:       {outs: {regs: listed}, implicit_uses: [SP], implicit_defs: [SP], flags: [MayLoad]}
  BL:        {ins: {to: label}, flags: [Call]}
  BL_IF:     {ins: {to: label}, flags: [Call, Predicable]}
  RET:       {flags: [Return, Terminator, Barrier]}
  SVC:       {system_call: true, flags: [UnmodeledSideEffects], implicit_uses: [X3]}
  HVC:       {system_call: true, flags: [UnmodeledSideEffects]}
