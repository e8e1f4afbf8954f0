# A few x86 forms in format 1. Frozen: every later release must accept this file unchanged, with the same meaning.
format: 1
target: {name: slice, encoder: x86}

features: {AVX512F: {}}

registers:
  R$(r): {for: {r: [AX, CX, DX, BX]}, family: gpr64, number: $(r.index)}
  ZMM$(n): {for: {n: 0..31}, family: zmm, number: $(n)}
  K$(n): {for: {n: 1..7}, family: mask, number: $(n)}
  FS: {family: segment, number: 4}
  RIP: {family: ip64, number: 0}

register_classes:
  GR64: {bits: 64, members: [RAX, RCX, RDX, RBX]}
  VR512: {bits: 512, members: [ZMM0..ZMM31]}
  Mask: {bits: 64, members: [K1..K7]}

operand_types:
  mem64: {kind: mem, bits: 64, asm: qword ptr}
  lane32: {kind: mem, bits: 32, asm: dword ptr, broadcast: true}
  rel8: {kind: pcrel, bits: 8, signed: true}

instructions:
  ADD:
    asm: "add $dst, $src"
    ins: {dst: mem64, src: GR64}
    flags: [MayLoad, MayStore]
    encoding: {opcode: 0x01, size: 64, rm: dst, reg: src, prefixes: [lock]}
  JMP:
    asm: "jmp $to"
    ins: {to: rel8}
    flags: [Branch, Terminator, Barrier]
    encoding: {opcode: 0xEB, imm: to}
  VADDPS:
    asm: "vaddps $dst {$mask} {z}, $a, $b{1to16}"
    outs: {dst: VR512}
    ins: {a: VR512, b: lane32, mask: Mask}
    flags: [MayLoad]
    features: [AVX512F]
    type: [T_0F, T_YMM, T_EVEX, T_EW0, T_B32]
    tuple: FV_NO_BROADCAST_32BIT
    encoding: {scheme: evex, opcode: 0x58, length: 512, reg: dst, vvvv: a, rm: b, mask: mask, zeroing: 1}
