# Definitions of format 1. Frozen: every later release must accept this file unchanged, with the same meaning.
format: 1
target: {name: sample, encoder: bits, endian: big, comment: ";"}

features:
  Wide: {doc: Six-byte instructions}

ts_flags:
  Unit: {bits: 1..0, values: [Other, Arithmetic, Memory]}
  HasImmediate: {bits: 2}

let: {last: 15}

registers:
  R$(n): {for: {n: 0..$(last)}, number: $(n), reserved: $(n == last)}
  Z: {}
  STATUS: {subregs: {zero: Z}}

register_classes:
  GPR: {bits: 32, members: [R0..R15], copy: {of: ADDI, with: {imm: 0}}, spill: STORE, reload: LOAD}

operand_types:
  small:  {kind: imm, bits: 4, signed: true}
  offset: {kind: imm, bits: 6, align: 4, default: 0}
  word:   {kind: imm, bits: 32, modulo: 32, print: hex}
  target: {kind: pcrel, bits: 13, signed: true, align: 2}

sched_classes:
  Access: {latency: 3}

calling_conventions:
  Standard: {arguments: [R0..R3], results: [R0], preserved: [R8..R14], stack_pointer: R15, stack_align: 8}

templates:
  Short: {params: [code], size: 2, encoding: {15..12: $(code)}}
  Binary:
    is: Short
    outs: {rd: GPR}
    ins: {rs: GPR}
    implicit_defs: [Z]
    ts_flags: [Arithmetic]
    encoding: {11..8: rd, 7..4: rs}
    forms:
      "": {ins: {rt: GPR}, asm: "$(mnemonic) $rd, $rs, $rt", encoding: {3..0: rt}, relations: {immediate: $(name)I}}
      I:
        code: $(code + 1)
        without: {flags: [Commutable]}
        ins: {imm: small}
        asm: "$(mnemonic) $rd, $rs, #$imm"
        ts_flags: [HasImmediate]
        encoding: {3..0: imm}
  Access:
    is: Short
    ins: {base: GPR, offset: offset}
    asm: "$(mnemonic) $data, [$base$[ + $offset$]]"
    memory: {base: base, offset: offset, bytes: 4}
    sched: Access
    ts_flags: [Memory]
    encoding: {11..8: data, 7..4: base, 3..0: "offset[5:2]"}
  Branch:
    is: Short
    ins: {to: target}
    asm: "$(mnemonic) $to"
    flags: [Branch, Terminator]
    implicit_uses: [Z]
    encoding: {11..0: "to[12:1]"}

instructions:
  ADD: {is: Binary, code: 0b0000, flags: [Commutable]}
  SUB: {is: Binary, code: 0b0010}
  NEG:
    is: Short
    code: 0b0100
    outs: {rd: GPR}
    ins: {rs: GPR}
    tied: {rs: rd}
    asm: "neg $rd"
    implicit_defs: [Z]
    encoding: {11..8: rd, 7..0: 0}
  LOAD:  {is: Access, code: 0b0101, outs: {data: GPR}, flags: [MayLoad]}
  STORE: {is: Access, code: 0b0110, ins: {data: GPR}, order: [data], flags: [MayStore]}
  BEQ:   {is: Branch, code: 0b0111, relations: {inverse: BNE}}
  BNE:   {is: Branch, code: 0b1000}
  LI32:
    size: 6
    features: [Wide]
    outs: {rd: GPR}
    ins: {value: word}
    asm: "li $rd, #$value"
    encoding: {47..44: 0b1001, 43..40: rd, 39..32: 0, 31..0: value}
  SPILL_ALL: {flags: [Pseudo]}

aliases:
  MOV: {asm: "mov $rd, $rs", of: ADDI, with: {imm: 0}}
