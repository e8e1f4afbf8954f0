# SHA-1, SHA-256 and SHA-512.
instructions:
  SHA1RNDS4:   {is: [Sse, Update, Imm, Crypto],  opcode: 0xCC, type: [T_0F3A], features: [SHA]}
  SHA1NEXTE:   {is: [Sse, Update, Crypto],       opcode: 0xC8, type: [T_0F38], features: [SHA]}
  SHA1MSG1:    {is: [Sse, Update, Crypto],       opcode: 0xC9, type: [T_0F38], features: [SHA]}
  SHA1MSG2:    {is: [Sse, Update, Crypto],       opcode: 0xCA, type: [T_0F38], features: [SHA]}
  SHA256RNDS2: {is: [Sse, Update, Xmm0, Crypto], opcode: 0xCB, type: [T_0F38], features: [SHA]}
  SHA256MSG1:  {is: [Sse, Update, Crypto],       opcode: 0xCC, type: [T_0F38], features: [SHA]}
  SHA256MSG2:  {is: [Sse, Update, Crypto],       opcode: 0xCD, type: [T_0F38], features: [SHA]}

  VSHA512RNDS2: {is: [Packed, Ternary, Half, RegisterOnly, Crypto], opcode: 0xCB, type: [T_F2, T_0F38, T_W0, T_YMM, T_L1], vex: SHA512}
  VSHA512MSG1:  {is: [Packed, Update, Half, RegisterOnly, Crypto],  opcode: 0xCC, type: [T_F2, T_0F38, T_W0, T_YMM, T_L1], vex: SHA512}
  VSHA512MSG2:  {is: [Packed, Update, RegisterOnly, Crypto],        opcode: 0xCD, type: [T_F2, T_0F38, T_W0, T_YMM, T_L1], vex: SHA512}
