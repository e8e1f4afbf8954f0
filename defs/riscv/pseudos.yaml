# The pseudos: instructions that are written as one of several forms, or as several instructions.
# sequences.yaml has their steps.
operand_types:
  # What a register can hold, written with or without a sign.
  constant:
    - {kind: imm, bits: 64, signed: true, modulo: 64, when: {xlen: 64}}
    - {kind: imm, bits: 33, signed: true, min: -0x80000000, when: {xlen: 32}}
  far_away: {kind: pcrel, bits: 64, signed: true}

let:
  # Each access that can name a label in the place of a base and an offset. RV32 lacks the wide ones.
  label_loads:
    - {name: LB, bytes: 1}
    - {name: LH, bytes: 2}
    - {name: LW, bytes: 4}
    - {name: LD, bytes: 8, wide: true}
    - {name: LBU, bytes: 1}
    - {name: LHU, bytes: 2}
    - {name: LWU, bytes: 4, wide: true}
  label_float_loads:
    - {name: FLH, bytes: 2, data: FPR16, needs: [[Zfhmin, Zfbfmin]]}
    - {name: FLW, bytes: 4, data: FPR32, needs: [F]}
    - {name: FLD, bytes: 8, data: FPR64, needs: [D]}
  label_stores:
    - {name: SB,  bytes: 1, data: GPR,   needs: []}
    - {name: SH,  bytes: 2, data: GPR,   needs: []}
    - {name: SW,  bytes: 4, data: GPR,   needs: []}
    - {name: SD,  bytes: 8, data: GPR,   needs: [], wide: true}
    - {name: FSH, bytes: 2, data: FPR16, needs: [[Zfhmin, Zfbfmin]]}
    - {name: FSW, bytes: 4, data: FPR32, needs: [F]}
    - {name: FSD, bytes: 8, data: FPR64, needs: [D]}

private_templates:
  Pseudo: {flags: [Pseudo], sched: Alu}
  ToLabel: {is: Pseudo, ins: {target: far_away}}
  # The address of a label, or what is there.
  AtLabel: {is: ToLabel, implicit_uses: [PC]}
  AddressOf: {is: AtLabel, outs: {rd: GPRNoX0}, asm: "$(mnemonic) $rd, $target"}
  AccessAt: {is: AtLabel, mnemonic: $(lower access.name), memory: {bytes: $(access.bytes)}}

instructions:
  LI:  {is: [Pseudo, Constant], outs: {rd: GPR}, ins: {value: constant}, asm: "li $rd, $value", doc: Any constant}
  LLA: {is: AddressOf, doc: The address of a label}
  LGA: {is: AddressOf, flags: [MayLoad], sched: Load, doc: "The address of a label, from the global offset table"}
  LA:  {is: AddressOf, doc: "As LLA; after .option pic, its text means LGA"}

  CALL:     {is: [ToLabel, Calls], outs: {rd: GPRNoX0}, asm: "call $rd, $target"}
  TAIL:     {is: [ToLabel, Returns], flags: [Call], implicit_defs: [X6], asm: "tail $target"}
  JUMP_FAR: {is: [ToLabel, Jumps], outs: {temporary: GPRNoX0}, asm: "jump $target, $temporary"}

  # These take a compressed form where one reaches.
  JUMP: {is: [ToLabel, Jumps]}
  BEQZ: {is: [Pseudo, Forks], ins: {rs1: GPR, target: far_away}, relations: {inverse: BNEZ}}
  BNEZ: {is: [Pseudo, Forks], ins: {rs1: GPR, target: far_away}}

  $(access.name)_LABEL:
    - {for: {access: $(label_loads)}, unless: {xlen: 32, access.wide: true}, is: [AddressOf, AccessAt], flags: [MayLoad], sched: Load}
    - for: {access: $(label_float_loads)}
      is: AccessAt
      outs: {rd: $(access.data), temporary: GPRNoX0}
      asm: "$(mnemonic) $rd, $target, $temporary"
      flags: [MayLoad]
      features: $(access.needs)
      sched: Load
    - for: {access: $(label_stores)}
      unless: {xlen: 32, access.wide: true}
      is: Pseudo
      mnemonic: $(lower access.name)
      outs: {temporary: GPRNoX0}
      ins: {rs2: $(access.data), target: far_away}
      early_clobber: [temporary]
      distinct: [[temporary, rs2]]
      implicit_uses: [PC]
      asm: "$(mnemonic) $rs2, $target, $temporary"
      flags: [MayStore]
      memory: {bytes: $(access.bytes)}
      features: $(access.needs)
      sched: Store

aliases:
  CALL_RA: {asm: "call $target", of: CALL, with: {rd: X1}}
