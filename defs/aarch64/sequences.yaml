# The pseudos, and what a branch or a literal load becomes where it cannot reach.
operand_types:
  far_label: {kind: pcrel, bits: 64, signed: true}

private_templates:
  Pseudo: {flags: [Pseudo]}

instructions:
  MOV_CONSTANT: {is: Pseudo, outs: {rd: GPR64Only}, ins: {value: value64}, flags: [MoveImm, Rematerializable], doc: Any constant}
  ADDRESS: {is: Pseudo, outs: {rd: GPR64Only}, ins: {target: far_label}, doc: The address of a label within 4 GiB}
  TAIL:
    is: [Pseudo, ReturnsToCaller]
    flags: [Call]
    ins: {target: far_label}
    implicit_uses: [X30]
    conditional_defs: [X16]
    sched: Branch
    doc: A jump to a function, which goes through x16 where it must reach more than 128 MiB
  LDR_$(r)_far:
    for: {r: [s, d, q]}
    is: Pseudo
    outs: {rt: FPR$(32 << r.index), temporary: GPR64Only}
    ins: {target: far_label}
    flags: [MayLoad]
    memory: {bytes: $(4 << r.index)}
    features: [FP]
    sched: Load
    doc: A literal load that goes through the temporary where it must reach more than 1 MiB

sequences:
  # The inverse of a condition differs in its lowest bit, but al and nv both always hold.
  $(branch)_cond_label:
    for: {branch: [B, BC]}
    cases:
      - {where: cond < 14, steps: [{$(branch)_cond_label: [cond ^ 1, 8]}, {B_label: [target]}]}
      - {where: cond >= 14, steps: [{B_label: [target]}]}
  CB$(test)_$(r)_label:
    for: {test: [Z, NZ], r: [w, x]}
    cases: [[{"CB$(test == 'Z' ? 'NZ' : 'Z')_$(r)_label": [rt, 8]}, {B_label: [target]}]]
  TB$(test)_$(r)_i_label:
    for: {test: [Z, NZ], r: [w, x]}
    cases: [[{"TB$(test == 'Z' ? 'NZ' : 'Z')_$(r)_i_label": [rt, bit, 8]}, {B_label: [target]}]]

  # The procedure call standard lets any call overwrite x16 on its way. B may stay within a function, so it has no long form.
  BL_label:
    cases:
      - [{ADDRESS: [X16, target]}, {BLR_x: [X16]}]
      - [{MOV_CONSTANT: [X16, target]}, {BLR_x: [X16]}]
  TAIL:
    cases:
      - [{B_label: [target]}]
      - [{ADDRESS: [X16, target]}, {BR_x: [X16]}]
      - [{MOV_CONSTANT: [X16, target]}, {BR_x: [X16]}]

  ADDRESS:
    cases:
      - [{ADR_x_label: [rd, target]}]
      - [{ADRP_x_label: [rd, target]}, {ADD_x_i: [rd, rd, ADD_ABS_LO12_NC(target), 0]}]
  ADR_x_label: {cases: [[{ADRP_x_label: [rd, target]}, {ADD_x_i: [rd, rd, ADD_ABS_LO12_NC(target), 0]}]]}

  # The last case of each is for a literal that is not aligned to its size.
  $(load.name)_label:
    for: {load: [{name: LDR_w, bits: 32}, {name: LDR_x, bits: 64}, {name: LDRSW_x, bits: 32}]}
    cases:
      - [{ADRP_x_label: [rt, target]}, {$(load.name)_m: [rt, rt, LDST$(load.bits)_ABS_LO12_NC(target)]}]
      - [{ADDRESS: [rt, target]}, {$(load.name)_m: [rt, rt, 0]}]
  LDR_$(r)_far:
    for: {r: [s, d, q]}
    cases:
      - [{LDR_$(r)_label: [rt, target]}]
      - [{ADRP_x_label: [temporary, target]}, {LDR_$(r)_m: [rt, temporary, LDST$(32 << r.index)_ABS_LO12_NC(target)]}]
      - [{ADDRESS: [temporary, target]}, {LDR_$(r)_m: [rt, temporary, 0]}]

  # movz or movn sets the lowest quarter that differs from the background, and movk each other one.
  MOV_CONSTANT:
    cases:
      - - {MOVZ_x_i: [rd, "(value >> (lowest(value) & 48))[15:0]", lowest(value) & 48]}
        - {MOVK_x_i: [rd, "value[31:16]", 16], where: "value[31:16] && value[15:0]"}
        - {MOVK_x_i: [rd, "value[47:32]", 32], where: "value[47:32] && value[31:0]"}
        - {MOVK_x_i: [rd, "value[63:48]", 48], where: "value[63:48] && value[47:0]"}
      - - {MOVN_x_i: [rd, "(~value >> (lowest(~value) & 48))[15:0]", lowest(~value) & 48]}
        - {MOVK_x_i: [rd, "value[31:16]", 16], where: "(~value)[31:16] && (~value)[15:0]"}
        - {MOVK_x_i: [rd, "value[47:32]", 32], where: "(~value)[47:32] && (~value)[31:0]"}
        - {MOVK_x_i: [rd, "value[63:48]", 48], where: "(~value)[63:48] && (~value)[47:0]"}
      - [{ORR_x_i: [rd, XZR, value]}]
      # A write of the lower half clears the upper.
      - {where: value >> 16 == 0xffff, steps: [{MOVN_w_i: [rd, "(~value)[15:0]", 0]}]}
      - {where: "value >> 32 == 0 && value[15:0] == 0xffff", steps: [{MOVN_w_i: [rd, "(~value)[31:16]", 16]}]}
      - {where: value >> 32 == 0, steps: [{ORR_w_i: [rd, WZR, value]}]}
