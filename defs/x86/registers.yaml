# The registers, and their classes in allocation order.
templates:
  # Keeps every width of the stack pointer from the allocator.
  KeepsSp: {when: {p: SP}, reserved: true}
  # r16 to r31 came with APX.
  ExtendedGeneral: {when: {n: [16..31]}, features: [APX_F]}
  # Only EVEX can name vector registers 16 to 31.
  ExtendedVector: {when: {n: [16..31]}, features: [AVX512F]}
  # A class whose registers are copied, spilled and reloaded by three forms of one mnemonic.
  Moved:
    params: [mover, token, ending: ""]
    copy:   $(mover)_$(token)_$(token)$(ending)
    spill:  $(mover)_m$(bits)_$(token)$(ending)
    reload: $(mover)_$(token)_m$(bits)$(ending)
  General: {is: Moved, mover: MOV, token: r$(bits)}

private_templates:
  # Masks have 16 bits until AVX512BW.
  MaskClass:
    bits: 64
    copy:   [KMOVQ_k_k,   KMOVW_k_k]
    spill:  [KMOVQ_m64_k, {of: KMOVW_m16_k, bits: 16}]
    reload: [KMOVQ_k_m64, {of: KMOVW_k_m16, bits: 16}]
  # A register that comes with the feature `by`. Tables for any features name the first 16 of each kind.
  Provided: {params: [by], features: "$(n < 16 ? [by] : [])", always_kept: $(n < 16)}

registers:
  $(r)L:   {for: {r: [A, C, D, B]}, family: gpr8,      number: $(r.index)}
  $(r)H:   {for: {r: [A, C, D, B]}, family: gpr8_high, number: $(r.index + 4)}
  $(r)X:   {for: {r: [A, C, D, B]}, family: gpr16,     number: $(r.index), subregs: {sub_8: $(r)L, sub_8_high: $(r)H}}
  E$(r)X:  {for: {r: [A, C, D, B]}, family: gpr32,     number: $(r.index), subregs: {sub_16: $(r)X}, clears: R$(r)X}
  R$(r)X:  {for: {r: [A, C, D, B]}, family: gpr64,     number: $(r.index), subregs: {sub_32: E$(r)X}}

  $(p)L:   {for: {p: [SP, BP, SI, DI]}, is: KeepsSp, family: gpr8,  number: $(p.index + 4)}
  $(p):    {for: {p: [SP, BP, SI, DI]}, is: KeepsSp, family: gpr16, number: $(p.index + 4), subregs: {sub_8: $(p)L}}
  E$(p):   {for: {p: [SP, BP, SI, DI]}, is: KeepsSp, family: gpr32, number: $(p.index + 4), subregs: {sub_16: $(p)}, clears: R$(p)}
  R$(p):   {for: {p: [SP, BP, SI, DI]}, is: KeepsSp, family: gpr64, number: $(p.index + 4), subregs: {sub_32: E$(p)}}

  R$(n)B:  {for: {n: [8..31]}, is: ExtendedGeneral, family: gpr8,  number: $(n)}
  R$(n)W:  {for: {n: [8..31]}, is: ExtendedGeneral, family: gpr16, number: $(n), subregs: {sub_8: R$(n)B}}
  R$(n)D:  {for: {n: [8..31]}, is: ExtendedGeneral, family: gpr32, number: $(n), subregs: {sub_16: R$(n)W}, clears: R$(n)}
  R$(n):   {for: {n: [8..31]}, is: ExtendedGeneral, family: gpr64, number: $(n), subregs: {sub_32: R$(n)D}}

  XMM$(n): {for: {n: [0..31]}, is: [Provided, ExtendedVector], by: SSE,     family: xmm, number: $(n)}
  YMM$(n): {for: {n: [0..31]}, is: [Provided, ExtendedVector], by: AVX,     family: ymm, number: $(n), subregs: {sub_xmm: XMM$(n)}}
  ZMM$(n): {for: {n: [0..31]}, is: [Provided, ExtendedVector], by: AVX512F, family: zmm, number: $(n), subregs: {sub_ymm: YMM$(n)}}
  K$(n):   {for: {n: [0..7]},  is: Provided, by: AVX512F,  family: mask, number: $(n)}
  MM$(n):  {for: {n: [0..7]},  features: [[MMX, SSE]], always_kept: true, family: mmx, number: $(n)}
  TMM$(n): {for: {n: [0..7]},  is: Provided, by: AMX_TILE, family: tile, number: $(n)}

  # These name places in a stack, so no allocator can hand them out.
  ST0:     {family: x87, number: 0, reserved: true, asm: ["st(0)", st]}
  ST$(n):  {for: {n: [1..7]}, family: x87, number: $(n), reserved: true, asm: "st($(n))"}

  $(s)S:   {for: {s: [E, C, S, D, F, G]}, family: segment, number: $(s.index), reserved: true}
  CR$(n):  {for: {n: [0, 2, 3, 4, 8]},    family: control, number: $(n),       reserved: true}
  DR$(n):  {for: {n: [0..7]},             family: debug,   number: $(n),       reserved: true}
  EIP:     {family: ip32, number: 0, reserved: true}
  RIP:     {family: ip64, number: 0, reserved: true, subregs: {sub_32: EIP}, program_counter: true}

  # State that instructions use without naming it. The status flags are not reserved: one that nothing reads is dead.
  $(flag): {for: {flag: [CF, PF, AF, ZF, SF, OF]}}
  $(mode): {for: {mode: [DF, IF, AC]}, reserved: true}
  SYSTEM_FLAGS: {reserved: true, doc: "The rest of EFLAGS: TF, IOPL, NT, RF, VM, VIF, VIP and ID"}
  EFLAGS:  {reserved: true, subregs: [CF, PF, AF, ZF, SF, OF, DF, IF, AC, SYSTEM_FLAGS]}
  MXCSR:   {reserved: true}
  FPCW:    {reserved: true, doc: The x87 control word}
  FPSW:    {reserved: true, doc: "The x87 status word, which holds the top of the stack"}
  FPTW:    {reserved: true, doc: The x87 tag word}
  SSP:     {reserved: true, doc: The shadow stack pointer}
  TILECFG: {reserved: true, doc: The shapes of the tiles}

# Registers that a call may overwrite come first, and among those the ones with the shortest encodings.
register_classes:
  GR8:
    is: General
    bits: 8
    members: [AL, CL, DL, SIL, DIL, R8B..R11B, R16B..R31B, BL, R12B..R15B, BPL, SPL, AH, CH, DH, BH]
  GR16:
    is: General
    bits: 16
    members: [AX, CX, DX, SI, DI, R8W..R11W, R16W..R31W, BX, R12W..R15W, BP, SP]
  GR32:
    is: General
    bits: 32
    members: [EAX, ECX, EDX, ESI, EDI, R8D..R11D, R16D..R31D, EBX, R12D..R15D, EBP, ESP]
  GR64:
    is: General
    bits: 64
    members: [RAX, RCX, RDX, RSI, RDI, R8..R11, R16..R31, RBX, R12..R15, RBP, RSP]

  VR64:    {bits: 64,  members: [MM0..MM7],    is: Moved, token: mm,  mover: MOVQ}
  # Legacy forms are slow among VEX ones. Without AVX512VL, only the zmm forms reach registers 16 to 31.
  VR128:
    bits: 128
    members: [XMM0..XMM15]
    copy:   [VMOVUPS_xmm_xmm,  {of: MOVUPS_xmm_xmm,  default: true}]
    spill:  [VMOVUPS_m128_xmm, {of: MOVUPS_m128_xmm, default: true}]
    reload: [VMOVUPS_xmm_m128, {of: MOVUPS_xmm_m128, default: true}]
  VR256:   {bits: 256, members: [YMM0..YMM15], is: Moved, token: ymm, mover: VMOVUPS}
  VR128X:
    bits: 128
    members: [XMM0..XMM31]
    copy:   [VMOVUPS_xmm_xmm,  {of: VMOVUPS_xmm_xmm_evex,  default: true}, VMOVUPS_zmm_zmm,                                 MOVUPS_xmm_xmm]
    spill:  [VMOVUPS_m128_xmm, {of: VMOVUPS_m128_xmm_evex, default: true}, {of: VEXTRACTF32X4_m128_zmm_i8, with: {imm: 0}}, MOVUPS_m128_xmm]
    reload: [VMOVUPS_xmm_m128, {of: VMOVUPS_xmm_m128_evex, default: true}, VBROADCASTF32X4_zmm_m128,                        MOVUPS_xmm_m128]
  VR256X:
    bits: 256
    members: [YMM0..YMM31]
    copy:   [VMOVUPS_ymm_ymm,  {of: VMOVUPS_ymm_ymm_evex,  default: true}, VMOVUPS_zmm_zmm]
    spill:  [VMOVUPS_m256_ymm, {of: VMOVUPS_m256_ymm_evex, default: true}, {of: VEXTRACTF64X4_m256_zmm_i8, with: {imm: 0}}]
    reload: [VMOVUPS_ymm_m256, {of: VMOVUPS_ymm_m256_evex, default: true}, VBROADCASTF64X4_zmm_m256]
  VR512:   {bits: 512, members: [ZMM0..ZMM31], is: Moved, token: zmm, mover: VMOVUPS}
  VK:      {is: MaskClass, members: [K0..K7]}
  VKWM:    {is: MaskClass, members: [K1..K7], doc: "A write mask, where 0 means none"}

  TILE:    {bits: 8192, members: [TMM0..TMM7]}
  RST:     {bits: 80,   members: [ST0..ST7]}
  SEGMENT: {bits: 16,   members: [ES, CS, SS, DS, FS, GS]}
  CONTROL: {bits: 64,   members: [CR0, CR2, CR3, CR4, CR8]}
  DEBUG:   {bits: 64,   members: [DR0..DR7]}

  # An operand that can be only one register.
  only_$(r8):  {for: {r8:  [AL, CL]}, bits: 8,  members: [$(r8)]}
  only_$(r16): {for: {r16: [AX, DX]}, bits: 16, members: [$(r16)]}
  only_EAX:    {bits: 32,  members: [EAX]}
  only_RAX:    {bits: 64,  members: [RAX]}
  only_XMM0:   {bits: 128, members: [XMM0]}
  only_ST0:    {bits: 80,  members: [ST0]}
