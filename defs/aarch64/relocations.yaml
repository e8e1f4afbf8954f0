# Object files, as Arm's ELF and DWARF supplements for the 64-bit architecture have them.
target:
  elf: {machine: 183}
  padding: ["1f 20 03 d5"]
  directives:
    .hword: .2byte
    .word: .4byte
    .inst: .4byte
    .xword: .8byte
    .dword: .8byte
    .align: .p2align
    # --features says which instructions may be used.
    .arch: nothing
    .arch_extension: nothing
    .cpu: nothing
    # Without clang's list of the addresses that are compared, a linker takes all to be.
    .addrsig: nothing
    .addrsig_sym: nothing

private_templates:
  WithinPage: {asm: ":lo12:$symbol", value: "x[11:0]"}

relocations:
  ABS64:  {elf: 257, data: 8}
  ABS32:  {elf: 258, data: 4}
  ABS16:  {elf: 259, data: 2}
  PREL64: {elf: 260, data: 8, relative: true}
  PREL32: {elf: 261, data: 4, relative: true}
  PREL16: {elf: 262, data: 2, relative: true}

  TSTBR14: {elf: 279, relative: true, types: [label14]}
  CONDBR19:
    elf: 280
    relative: true
    types: [label19]
    instructions: [B_cond_label, BC_cond_label, CBZ_w_label, CBZ_x_label, CBNZ_w_label, CBNZ_x_label]
  JUMP26: {elf: 282, relative: true, instructions: [B_label]}
  CALL26: {elf: 283, relative: true, instructions: [BL_label]}
  LD_PREL_LO19:
    elf: 273
    relative: true
    types: [label19]
    instructions: [LDR_w_label, LDR_x_label, LDR_s_label, LDR_d_label, LDR_q_label, LDRSW_x_label, PRFM_i_label]

  ADR_PREL_LO21:    {elf: 274, relative: true, instructions: [ADR_x_label]}
  ADR_PREL_PG_HI21: {elf: 275, relative: true, instructions: [ADRP_x_label], asm: [$symbol, ":pg_hi21:$symbol"]}
  ADD_ABS_LO12_NC:     {elf: 277, is: WithinPage, instructions: [ADD_w_i, ADD_x_i]}
  LDST8_ABS_LO12_NC:   {elf: 278, is: WithinPage, types: [offset_by1]}
  LDST16_ABS_LO12_NC:  {elf: 284, is: WithinPage, types: [offset_by2]}
  LDST32_ABS_LO12_NC:  {elf: 285, is: WithinPage, types: [offset_by4]}
  LDST64_ABS_LO12_NC:  {elf: 286, is: WithinPage, types: [offset_by8]}
  LDST128_ABS_LO12_NC: {elf: 299, is: WithinPage, types: [offset_by16]}

  GOT_LD_PREL19:     {elf: 309, linker_only: true, asm: ":got:$symbol", relative: true, instructions: [LDR_x_label]}
  ADR_GOT_PAGE:      {elf: 311, linker_only: true, asm: ":got:$symbol", relative: true, instructions: [ADRP_x_label]}
  LD64_GOT_LO12_NC:  {elf: 312, linker_only: true, asm: ":got_lo12:$symbol", instructions: [LDR_x_m]}
  LD64_GOTPAGE_LO15: {elf: 313, linker_only: true, asm: ":gotpage_lo15:$symbol", instructions: [LDR_x_m]}

amend:
  registers:
    X0..X30: {dwarf: $(number)}
    W0..W30: {dwarf: $(number)}
    SP: {dwarf: 31}
    WSP: {dwarf: 31}
    FFR: {dwarf: 47}
    P0..P15: {dwarf: $(number + 48)}
    B0..B31: {dwarf: $(number + 64)}
    H0..H31: {dwarf: $(number + 64)}
    S0..S31: {dwarf: $(number + 64)}
    D0..D31: {dwarf: $(number + 64)}
    Q0..Q31: {dwarf: $(number + 64)}
    Z0..Z31: {dwarf: $(number + 96)}
