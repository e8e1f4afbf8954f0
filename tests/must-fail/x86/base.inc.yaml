# A small x86 target: the registers and types that the faulty encodings use.
format: 1
target: {name: t, encoder: x86}
registers:
  E$(n): {for: {n: [0..31]}, family: gpr32, number: $(n)}
  R$(n): {for: {n: [0..31]}, family: gpr64, number: $(n)}
  X$(n): {for: {n: [0..31]}, family: xmm, number: $(n)}
  Y$(n): {for: {n: [0..31]}, family: ymm, number: $(n)}
  Z$(n): {for: {n: [0..31]}, family: zmm, number: $(n)}
  K$(n): {for: {n: [0..7]}, family: mask, number: $(n)}
  FLAGS: {}
register_classes:
  E:     {members: [E0..E31]}
  R:     {members: [R0..R31]}
  X16:   {members: [X0..X15]}
  Y16:   {members: [Y0..Y15]}
  X:     {members: [X0..X31]}
  Y:     {members: [Y0..Y31]}
  Z:     {members: [Z0..Z31]}
  K:     {members: [K0..K7]}
  Mask:  {members: [K1..K7]}
  Mixed: {members: [E0, X1, FLAGS]}
operand_types:
  i8:       {kind: imm, bits: 8}
  mode:     {kind: imm, bits: 2}
  even:     {kind: imm, bits: 8, align: 2}
  rel8:     {kind: pcrel, bits: 8, signed: true}
  m:        {kind: mem, bits: 0}
  m32:      {kind: mem, bits: 32}
  m128:     {kind: mem, bits: 128}
  m512:     {kind: mem, bits: 512}
  b16:      {kind: mem, bits: 16, broadcast: true}
  b32:      {kind: mem, bits: 32, broadcast: true}
  b64:      {kind: mem, bits: 64, broadcast: true}
  gather32: {kind: mem, bits: 32, index: Z}
