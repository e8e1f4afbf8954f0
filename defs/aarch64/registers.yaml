# The registers that several files share, and their classes. Others stand beside the instructions that take them.
let:
  # Allocation order: arguments, then temporaries, then those that a callee must save. X18 is left to the platform.
  general_order: [0..17, 19..28, 30, 29, 18]
  vector_order: [0..7, 16..31, 8..15]

registers:
  # 31 is the stack pointer or zero, as the instruction has it. With one on each side, either class is a run of ids.
  WSP:   {number: 31, clears: SP, reserved: true}
  W$(n): {for: {n: 0..30}, number: $(n), clears: X$(n), reserved: $(n == 18)}
  WZR:   {number: 31, reserved: true, constant: true}
  SP:    {number: 31, subregs: {sub_32: WSP}, reserved: true, stack_pointer: true}
  X$(n): {for: {n: 0..28}, number: $(n), subregs: {sub_32: W$(n)}, reserved: $(n == 18)}
  X29:   {number: 29, asm: [x29, fp], subregs: {sub_32: W29}}
  X30:   {number: 30, asm: [x30, lr], subregs: {sub_32: W30}}
  XZR:   {number: 31, subregs: {sub_32: WZR}, reserved: true, constant: true}

  # A write of any part of a vector register clears the rest of it.
  B$(n): {for: {n: 0..31}, number: $(n), features: [FP], clears: Z$(n)}
  H$(n): {for: {n: 0..31}, number: $(n), features: [FP], clears: Z$(n), subregs: {bsub: B$(n)}}
  S$(n): {for: {n: 0..31}, number: $(n), features: [FP], clears: Z$(n), subregs: {hsub: H$(n)}}
  D$(n): {for: {n: 0..31}, number: $(n), features: [FP], clears: Z$(n), subregs: {ssub: S$(n)}}
  Q$(n): {for: {n: 0..31}, number: $(n), features: [FP], clears: Z$(n), subregs: {dsub: D$(n)}}
  Z$(n): {for: {n: 0..31}, number: $(n), features: [[SVE, SME]], subregs: {qsub: Q$(n)}}
  P$(n): {for: {n: 0..15}, number: $(n), features: [[SVE, SME]]}

  # State that instructions read and write without naming it.
  N:    {}
  Z:    {}
  C:    {}
  V:    {}
  NZCV: {subregs: [N, Z, C, V]}
  FPCR: {features: [FP], reserved: true}
  FPSR: {features: [FP], reserved: true}
  FFR:  {features: [SVE], doc: The elements that a first-fault load reached}

# The instructions that copy, spill and reload these are named in the files that define them.
register_classes:
  GPR32:     {bits: 32, members: [W$(general_order), WZR]}
  GPR64:     {bits: 64, members: [X$(general_order), XZR]}
  GPR32SP:   {bits: 32, members: [W$(general_order), WSP]}
  GPR64SP:   {bits: 64, members: [X$(general_order), SP]}
  GPR32Only: {bits: 32, members: [W$(general_order)], doc: Neither zero nor the stack pointer}
  GPR64Only: {bits: 64, members: [X$(general_order)], doc: Neither zero nor the stack pointer}

  FPR8:   {bits: 8,   members: [B$(vector_order)]}
  FPR16:  {bits: 16,  members: [H$(vector_order)]}
  FPR32:  {bits: 32,  members: [S$(vector_order)]}
  FPR64:  {bits: 64,  members: [D$(vector_order)]}
  FPR128: {bits: 128, members: [Q$(vector_order)]}
  # The same registers, where an instruction writes them as vectors.
  V64:    {bits: 64,  members: [D$(vector_order)], asm: [v$(vector_order)]}
  V128:   {bits: 128, members: [Q$(vector_order)], asm: [v$(vector_order)]}

  ZPR:    {bits: 128, max_scale: 16, members: [Z$(vector_order)]}
  ZPR16:  {bits: 128, max_scale: 16, members: [Z0..Z15]}
  ZPR8:   {bits: 128, max_scale: 16, members: [Z0..Z7]}
  PPR:    {bits: 16,  max_scale: 16, members: [P0..P15]}
  PPR8:   {bits: 16,  max_scale: 16, members: [P0..P7], doc: Those that can govern most instructions}
  # The same registers, where an instruction takes them as counters.
  PNR:    {bits: 16,  max_scale: 16, members: [P0..P15], asm: [pn0..pn15]}
  PNRHigh: {bits: 16, max_scale: 16, members: [P8..P15], asm: [pn8..pn15]}
