# Copies of vectors, and moves between a vector and a scalar register.
defaults: {is: A64, features: [[SVE, SME]]}

private_templates:
  # `r` is the letter of the general register that holds an element, and `general` is its class.
  SveGeneral: {let: {r: "$(t == 'd' ? 'x' : 'w')", general: "GPR$(t == 'd' ? 64 : 32)"}}
  # Two forms, whose scalar has the class `scalar` and the letter `r`: a general register, and a vector's low element.
  SveScalars:
    is: [SveSized, SveGeneral]
    sched: VectorPermute
    encoding: {31..24: 0x05, 21: 1}
    forms:
      $(words):
        forms:
          - {let: {is_general: 1, scalar: $(general)}}
          - {let: {is_general: 0, scalar: FPR$(esize), r: $(t)}}

  # op rd, pg, zn.t
  SveLast:
    is: SveScalars
    params: [before]
    let: {words: _$(r)_p_z$(t)}
    outs: {rd: $(scalar)}
    ins: {pg: PPR8, zn: ZPR}
    asm: "$(mnemonic) $rd, $pg, $zn.$(t)"
    encoding: {20..17: $(!is_general), 16: $(before), 15..14: 0b10, 13: $(is_general), 12..10: pg, 9..5: zn, 4..0: rd}
  # op rd, pg, rd, zn.t, and op zd.t, pg, zd.t, zm.t
  SveConditionalLast:
    params: [before]
    forms:
      - is: SveLast
        let: {words: _$(r)_p_$(r)_z$(t)}
        ins: {old: $(scalar)}
        tied: {old: rd}
        order: [pg, old]
        asm: "$(mnemonic) $rd, $pg, $old, $zn.$(t)"
        encoding: {20..17: "$(is_general ? 0b1000 : 0b0101)"}
      - {is: SveJoins, opc: $(0b01000 + before)}

  # index zd.t, start, step, each of which is a number or a general register.
  SveIndex:
    is: [SveSized, SveGeneral]
    outs: {zd: ZPR}
    encoding: {31..24: 0x04, 21: 1, 20..16: step, 15..12: 0b0100, 9..5: start, 4..0: zd}

instructions:
  # The next instruction is bound to it, as one in a delay slot is.
  MOVPRFX:
    outs: {zd: ZPR}
    flags: [UnmodeledSideEffects, DelaySlot]
    sched: VectorAlu
    encoding: {31..24: 0x04, 9..5: zn, 4..0: zd}
    forms:
      - {forms: {_z: {ins: {zn: ZPR}, asm: "movprfx $zd, $zn", encoding: {23..10: 0b00100000101111}}}}
      - for: {m: [z, m]}
        is: SveSized
        let: {words: _z$(t)_p$(m)_z$(t), kept: "$(m == 'm' ? ['old'] : [])"}
        ins: {$(kept): ZPR, pg: PPR8, zn: ZPR}
        tied: {$(kept): zd}
        asm: "movprfx $zd.$(t), $pg/$(m), $zn.$(t)"
        ts_flags: [Element$(upper t)]
        encoding: {21..17: 0b01000, 16: $(m.index), 15..13: 0b001, 12..10: pg}

  SEL:
    is: SveThree
    let: {words: _z$(t)_p_z$(t)}
    ins: {pg: PPR}
    order: [pg]
    asm: "sel $zd.$(t), $pg, $zn.$(t), $zm.$(t)"
    flags: [Select]
    encoding: {31..24: 0x05, 21: 1, 15..14: 0b11, 13..10: pg}

  INDEX:
    - is: SveIndex
      let: {words: _z$(t)_i}
      ins: {start: simm5, step: simm5}
      asm: "index $zd.$(t), #$start, #$step"
      flags: [Rematerializable]
      encoding: {11..10: 0b00}
    - is: SveIndex
      let: {words: _z$(t)_$(r)_i}
      ins: {start: $(general), step: simm5}
      asm: "index $zd.$(t), $start, #$step"
      relations: {immediate: INDEX_z$(t)_i}
      encoding: {11..10: 0b01}
    - is: SveIndex
      let: {words: _z$(t)_i_$(r)}
      ins: {start: simm5, step: $(general)}
      asm: "index $zd.$(t), #$start, $step"
      relations: {immediate: INDEX_z$(t)_i}
      encoding: {11..10: 0b10}
    - is: SveIndex
      let: {words: _z$(t)_$(r)}
      ins: {start: $(general), step: $(general)}
      asm: "index $zd.$(t), $start, $step"
      relations: {immediate: INDEX_z$(t)_$(r)_i}
      encoding: {11..10: 0b11}

  DUP:
    - is: [SveSized, SveGeneral]
      let: {words: _z$(t)_$(r)}
      outs: {zd: ZPR}
      ins: {rn: $(general)SP}
      asm: "dup $zd.$(t), $rn"
      sched: VectorPermute
      encoding: {31..24: 0x05, 21..10: 0b100000001110, 9..5: rn, 4..0: zd}
    # The lowest one of bits 20..16 gives the size, and the lane is above it.
    - is: SveSizes
      sizes: [b, h, s, d, q]
      let: {words: _z$(t)_z$(t)i}
      outs: {zd: ZPR}
      ins: {zn: ZPR, lane: uimm$(6 - size_code)}
      asm: "dup $zd.$(t), $zn.$(t)[$lane]"
      sched: VectorPermute
      encoding: {31..24: 0x05, 23..22: "lane[$(5 - size_code):$(4 - size_code)]", 21: 1,
                 $(16 + size_code)..16: $(1 << size_code), 15..10: 0b001000, 9..5: zn, 4..0: zd}
      forms:
        $(words):
          forms:
            - {when: {t: q}}
            - {unless: {t: q}, encoding: {20..$(17 + size_code): "lane[$(3 - size_code):0]"}}
  CPY:
    is: [SveScalars, SveMerges]
    let: {words: _z$(t)_pm_$(r)}
    ins: {rn: "$(scalar)$(is_general ? 'SP' : '')"}
    order: [old]
    asm: "cpy $zd.$(t), $pg/m, $rn"
    encoding: {20..13: "$(is_general ? 0b01000101 : 0b00000100)", 9..5: rn}
  INSR:
    is: [SveScalars, SveOverwrites]
    let: {words: _z$(t)_$(r)}
    ins: {rm: $(scalar)}
    asm: "insr $zd.$(t), $rm"
    encoding: {20: $(!is_general), 19..10: 0b0100001110, 9..5: rm}

  LASTA:  {is: SveLast,            before: 0}
  LASTB:  {is: SveLast,            before: 1}
  CLASTA: {is: SveConditionalLast, before: 0}
  CLASTB: {is: SveConditionalLast, before: 1}

aliases:
  MOV_zd: {of: ORR_zd, asm: "mov $zd.d, $zn.d", with: {zm: zn}, print: true}
  MOV_z$(t):
    for: {t: [b, h, s, d, q]}
    let: {r: "$(t == 'd' ? 'x' : 'w')"}
    print: true
    forms:
      _$(t):      {of: DUP_z$(t)_z$(t)i, asm: "mov $zd.$(t), ${zn:FPR$(8 << t.index)}", with: {lane: 0}}
      _z$(t)i:    {of: DUP_z$(t)_z$(t)i, asm: "mov $zd.$(t), $zn.$(t)[$lane]"}
      _$(r):      {unless: {t: q}, of: DUP_z$(t)_$(r),     asm: "mov $zd.$(t), $rn"}
      _pm_$(r):   {unless: {t: q}, of: CPY_z$(t)_pm_$(r),  asm: "mov $zd.$(t), $pg/m, $rn"}
      _pm_$(t):   {unless: {t: q}, of: CPY_z$(t)_pm_$(t),  asm: "mov $zd.$(t), $pg/m, $rn"}
      _pm_z$(t):  {unless: {t: q}, of: SEL_z$(t)_p_z$(t),  asm: "mov $zd.$(t), $pg/m, $zn.$(t)", with: {zm: zd}}

amend:
  register_classes:
    ZPR:   {copy: ORR_zd}
    ZPR16: {copy: ORR_zd}
    ZPR8:  {copy: ORR_zd}
