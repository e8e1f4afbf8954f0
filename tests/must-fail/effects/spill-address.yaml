format: 1
target: {name: t}
registers: {R$(n): {for: {n: 0..3}}}
operand_types: {offset: {kind: imm, bits: 8}}
register_classes:
  GPR:     {bits: 32, members: [R0..R3]}
  Indexed: {bits: 32, members: [R0..R3], spill: STORE_INDEXED}
  Fixed:   {bits: 32, members: [R0..R3], spill: {of: STORE, with: {base: R3}}}
  Moving:  {bits: 32, members: [R0..R3], reload: LOAD_AND_ADD}
  Allowed: {bits: 32, members: [R0..R3], spill: {of: STORE, with: {base: R3}}, allow: [spill-address]}
  Zero:    {bits: 32, members: [R0..R3], spill: {of: STORE_INDEXED, with: {index: R0}}}
instructions:
  STORE:         {flags: [MayStore], ins: {value: GPR, base: GPR, at: offset}, memory: {base: base, offset: at}}
  STORE_INDEXED: {flags: [MayStore], ins: {value: GPR, base: GPR, index: GPR}, memory: {base: base, offset: index}}
  LOAD_AND_ADD:  {flags: [MayLoad], outs: {value: GPR, next: GPR}, ins: {base: GPR}, tied: {base: next}, memory: {base: base}}
# expect 7:49: warning: STORE_INDEXED does not spill Indexed at a plain base and offset: its index would be the spilled register
# expect 8:49: warning: STORE does not spill Fixed at a plain base and offset: 'with' fixes its base
# expect 9:50: warning: LOAD_AND_ADD does not reload Moving at a plain base and offset: it writes its base
