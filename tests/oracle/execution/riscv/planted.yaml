# RISC-V with faults that the execution oracle must find. Each comment is a finding.
format: 1
include: [../../../../defs/riscv/riscv.yaml]

amend:
  registers:
    # expect ADDI,AUIPC +reorder
    PC: {program_counter: false}
  calling_conventions:
    # expect ADDI,LD +reorder
    "*": {stack_pointer: }
  register_classes:
    # expect VR spill-overwrites-more
    VR: {max_scale: }
    # expect FPR64 copy-loses-the-value
    FPR64: {copy: FSGNJN_D}

  instructions:
    # Their sequences read PC, which they must list once it is an ordinary register.
    CALL:     {implicit_uses: [PC]}
    JUMP_FAR: {implicit_uses: [PC]}
    TAIL:     {implicit_uses: [PC]}
    # expect VMV_X_S,VWADD_VV +reorder
    # expect VWADD_VV -def:*
    VWADD_VV: {groups: {vd: none}}
    # expect VSUB_VV -use:*
    VSUB_VV: {groups: {vs1: none}}
    # expect VXOR_VV +groups
    VXOR_VV: {groups: {vs1: 2}}
    # expect VMSEQ_VV -use:$vd
    VMSEQ_VV: {without: {conditional_outs: [vd]}}
    # expect VLUXEI8_V -early_clobber
    VLUXEI8_V: {without: {early_clobber: [vd]}}
    # expect FADD_D -use:FRM
    FADD_D: {without: {implicit_uses: [FRM]}}
    # expect VSADD_VV -def:VXSAT
    VSADD_VV: {without: {implicit_defs: [VXSAT]}}
    # expect SW stores-outside-its-extent
    SW: {memory: {bytes: 2}}
    # expect SUB +Commutable
    SUB: {flags: [Commutable]}
    # expect OR +immediate
    OR: {relations: {immediate: XORI}}
    # expect AND +compressed
    AND: {relations: {compressed: C_OR}}
    # expect BLT +inverse
    # expect BGEU +inverse
    # expect BLTU +inverse
    # expect BGE +inverse
    BLT:  {relations: {inverse: BGEU}}
    BGEU: {relations: {inverse: BLT}}
    BLTU: {relations: {inverse: BGE}}
    BGE:  {relations: {inverse: BLTU}}
    # expect C_JALR -def:X1
    C_JALR: {without: {implicit_defs: [X1]}}
