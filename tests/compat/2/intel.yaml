# A target with the x86 encoder, for intel.c.
format: 1
target:
  name: intel
  encoder: x86
  elf: {machine: 62, flags: 0, flags_by_features: [{Wide: 2}]}
features: {Wide: {}}
registers:
  R$(r): {for: {r: [AX, CX, DX, BX]}, family: gpr64, number: $(r.index)}
  RIP: {family: ip64, number: 0}
register_classes:
  GR64: {bits: 64, members: [RAX, RCX, RDX, RBX], copy: MOVE}
operand_types:
  mem64: {kind: mem, bits: 64, asm: qword ptr}
instructions:
  MOVE: {asm: "mov $d, $s", outs: {d: GR64}, ins: {s: GR64}, encoding: {opcode: 0x89, size: 64, rm: d, reg: s}}
  ADD:  {asm: "add $d, $s", outs: {d: GR64}, ins: {old: GR64, s: GR64}, tied: {old: d}, selects: {word: [plus, old, s]},
         encoding: {opcode: 0x01, size: 64, rm: d, reg: s}}
  LOAD: {asm: "mov $d, $s", outs: {d: GR64}, ins: {s: mem64}, flags: [MayLoad], encoding: {opcode: 0x8B, size: 64, reg: d, rm: s}}
  STORE: {asm: "mov $d, $s", ins: {d: mem64, s: GR64}, flags: [MayStore], encoding: {opcode: 0x89, size: 64, rm: d, reg: s}}
  MFENCE:
    asm: mfence
    flags: [UnmodeledSideEffects]
    encoding: {map: 1, opcode: 0xAE, modrm: 0xF0, w: 0,
               ignores_modrm: 0x07, ignores_66: 1, ignores_rep: 1, ignores_segment: 1, ignores_w: 1}
relocations:
  PC32: {elf: 2, relative: true, address: 4}
value_types:
  word: {bits: 64, class: GR64, extended: sign}
operators:
  plus:  {types: [word], ins: [same, same], out: same}
  fetch: {types: [word], ins: [word], out: same, effect: loads}
  keep:  {types: [word], ins: [word, same], effect: stores}
  fence: {effect: other}
patterns:
  indexed: {match: [word.plus, b, i], address: {base: b, index: i, scale: 1}}
  fetch: {match: [word.fetch, p], emit: [{LOAD: [out, p]}]}
  keep:  {match: [word.keep, p, v], emit: [{STORE: [{base: p, offset: 0}, v]}]}
  fence: {match: [fence], emit: [{MFENCE: []}], allow: [never-wins]}
