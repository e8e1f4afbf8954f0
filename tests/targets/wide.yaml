# A little-endian instruction set with words of up to 16 bytes, whose fields cross bit 64.
format: 1
target: {name: wide, encoder: bits}

registers:
  R$(n): {for: {n: [0..199]}, number: $(n)}

register_classes:
  GPR: {bits: 64, members: [R0..R199]}

operand_types:
  imm64:  {kind: imm}
  simm8:  {kind: imm, bits: 8, signed: true}
  uimm8:  {kind: imm, bits: 8}
  uimm32: {kind: imm, bits: 32}
  # The field counts words from the end of the instruction.
  far:    {kind: pcrel, bits: 44, signed: true, align: 16, bias: 16}

instructions:
  MOVI:
    size: 16
    outs: {rd: GPR}
    ins: {imm: imm64}
    asm: "movi $rd, $imm"
    encoding: {127..120: 0xc1, 119..96: 0, 95..32: imm, 31..16: 0, 15..8: rd, 7..0: 0x01}

  $(operation.name):
    for: {operation: [{name: FMA, top: 0xd1}, {name: FMS, top: 0xd2}]}
    size: 16
    outs: {rd: GPR}
    ins: {a: GPR, b: GPR, c: GPR}
    asm: "$(mnemonic) $rd, $a, $b, $c"
    encoding:
      127..120: $(operation.top)
      119..112: c
      111..68: 0
      67..60: b
      59..24: 0
      23..16: a
      15..8: rd
      7..0: 0x01

  SPREAD:
    size: 16
    ins: {imm: simm8}
    asm: "spread $imm"
    encoding: {127..120: 0, 119..16: imm, 15..0: 0x0002}

  SPREADU:
    size: 16
    ins: {imm: uimm8}
    asm: "spreadu $imm"
    encoding: {127..120: 0, 119..16: imm, 15..0: 0x0003}

  JUMP:
    size: 16
    ins: {target: far}
    asm: "jump $target"
    flags: [Branch, Terminator, Barrier]
    encoding: {127..80: 0, 79..40: "target[43:4]", 39..0: 0x04}

  ADDI:
    size: 12
    outs: {rd: GPR}
    ins: {rs: GPR, imm: uimm32}
    asm: "addi $rd, $rs, $imm"
    encoding: {95..88: 0xee, 87..56: imm, 55..24: 0, 23..16: rs, 15..8: rd, 7..0: 0x05}
