# The immediates, branch targets and memory references that are not particular to one extension.
operand_types:
  # An immediate as wide as its operation may be written signed or unsigned.
  imm8:   {kind: imm, bits: 8,  modulo: 8, signed: true}
  imm16:  {kind: imm, bits: 16, modulo: 16}
  imm32:  {kind: imm, bits: 32, modulo: 32}
  imm64:  {kind: imm, bits: 64, modulo: 64, signed: true}
  u8imm:  {kind: imm, bits: 8,  modulo: 8, doc: "A count, selector or port"}

  # A narrower one is extended by its sign to the second width.
  imm8to16:  {kind: imm, bits: 8,  signed: true, modulo: 16}
  imm8to32:  {kind: imm, bits: 8,  signed: true, modulo: 32}
  imm8to64:  {kind: imm, bits: 8,  signed: true, modulo: 64}
  imm32to64: {kind: imm, bits: 32, signed: true, modulo: 64}

  rel8:   {kind: pcrel, bits: 8,  signed: true}
  rel32:  {kind: pcrel, bits: 32, signed: true}

  mem:    {kind: mem, bits: 0, doc: "An address alone, or memory whose size the text does not give"}
  mem8:   {kind: mem, bits: 8,   asm: byte ptr}
  mem16:  {kind: mem, bits: 16,  asm: word ptr}
  mem32:  {kind: mem, bits: 32,  asm: dword ptr}
  mem64:  {kind: mem, bits: 64,  asm: qword ptr}
  mem80:  {kind: mem, bits: 80,  asm: tbyte ptr}
  mem128: {kind: mem, bits: 128, asm: xmmword ptr}
  mem256: {kind: mem, bits: 256, asm: ymmword ptr}
  mem512: {kind: mem, bits: 512, asm: zmmword ptr}
