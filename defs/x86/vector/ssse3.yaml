# SSSE3, the last extension with forms on mm registers.
defaults: {let: {mmx: SSSE3, sse: SSSE3}}

instructions:
  PHADDW:    {is: [Mmx, Update, Shuffle],              opcode: 0x01, type: [T_0F38]}
  PHADDD:    {is: [Mmx, Update, Shuffle],              opcode: 0x02, type: [T_0F38]}
  PHADDSW:   {is: [Mmx, Update, Shuffle],              opcode: 0x03, type: [T_0F38]}
  PHSUBW:    {is: [Mmx, Update, Shuffle],              opcode: 0x05, type: [T_0F38]}
  PHSUBD:    {is: [Mmx, Update, Shuffle],              opcode: 0x06, type: [T_0F38]}
  PHSUBSW:   {is: [Mmx, Update, Shuffle],              opcode: 0x07, type: [T_0F38]}
  PABSB:     {is: [Mmx, Unary],                        opcode: 0x1C, type: [T_0F38]}
  PABSW:     {is: [Mmx, Unary],                        opcode: 0x1D, type: [T_0F38]}
  PABSD:     {is: [Mmx, Unary],                        opcode: 0x1E, type: [T_0F38]}
  PSIGNB:    {is: [Mmx, Update],                       opcode: 0x08, type: [T_0F38]}
  PSIGNW:    {is: [Mmx, Update],                       opcode: 0x09, type: [T_0F38]}
  PSIGND:    {is: [Mmx, Update],                       opcode: 0x0A, type: [T_0F38]}
  PMADDUBSW: {is: [Mmx, Update, IntProduct],           opcode: 0x04, type: [T_0F38]}
  PMULHRSW:  {is: [Mmx, Update, IntProduct, Commutes], opcode: 0x0B, type: [T_0F38]}
  PSHUFB:    {is: [Mmx, Update, Shuffle],              opcode: 0x00, type: [T_0F38]}
  PALIGNR:   {is: [Mmx, Update, Imm, Shuffle],         opcode: 0x0F, type: [T_0F3A]}
