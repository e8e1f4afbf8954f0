# A PTX function declares as many registers as it likes. These are 128 of each kind, under their customary names.
registers:
  P$(n):  {for: {n: 0..127}, asm: "%p$(n)"}
  RS$(n): {for: {n: 0..127}, asm: "%rs$(n)"}
  R$(n):  {for: {n: 0..127}, asm: "%r$(n)"}
  RD$(n): {for: {n: 0..127}, asm: "%rd$(n)"}
  F$(n):  {for: {n: 0..127}, asm: "%f$(n)"}
  FD$(n): {for: {n: 0..127}, asm: "%fd$(n)"}

  # Where a thread stands in its block, and the block in its grid.
  $(upper kind)_$(upper axis):
    for: {kind: [tid, ntid, ctaid, nctaid], axis: [x, y, z]}
    asm: "%$(kind).$(axis)"
    reserved: true

register_classes:
  Int1Regs:    {bits: 1,  members: [P0..P127],   copy: MOV_predr}
  Int16Regs:   {bits: 16, members: [RS0..RS127], copy: MOV_b16r}
  Int32Regs:   {bits: 32, members: [R0..R127],   copy: MOV_b32r}
  Int64Regs:   {bits: 64, members: [RD0..RD127], copy: MOV_b64r}
  Float32Regs: {bits: 32, members: [F0..F127],   copy: MOV_f32r}
  Float64Regs: {bits: 64, members: [FD0..FD127], copy: MOV_f64r}
  SpecialRegs:
    bits: 32
    members: [TID_X, TID_Y, TID_Z, NTID_X, NTID_Y, NTID_Z, CTAID_X, CTAID_Y, CTAID_Z, NCTAID_X, NCTAID_Y, NCTAID_Z]
