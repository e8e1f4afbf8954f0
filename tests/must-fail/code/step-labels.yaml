format: 1
include: [base.inc.yaml]
instructions:
  PUT:  {asm: "put $n", ins: {n: byte}, size: 2, encoding: {15..8: 0x80, 7..0: n}}
  FILL: {flags: [Pseudo], outs: {rd: GPR}, ins: {n: byte}}
aliases:
  HALT: {asm: halt, of: STOP}
relocations:
  HIGH:  {value: x >> 8}
  LOW:   {value: "x[7:0]", follows: [HIGH]}
  PAGE:  {value: x >> 4}
  PART:  {value: "x[3:0]", follows: [PAGE]}
  WHOLE: {elf: 1, instructions: [SET]}
sequences:
  JUMP: {cases: [[{SET: [R1, WHOLE(to)]}]]}
  FILL: {cases: [[{SET: [rd, HIGH(n)]}], [{SET: [r1, n]}], [{HALT: []}]]}
  LOAD:
    cases:
      - [{SET: [rd, HIGH(to)]}, {SET: [rd, PART(to)]}]
      - [{SET: [rd, HIGH(to)]}, {SET: [rd, PAGE(to)]}, {SET: [rd, LOW(to)]}]
      - [{PUT: [WHOLE(to)]}]
      - [{SET: [rd, HIGH(to + 1)]}]
      - [{JUMP: [2]}]
      - {where: rs == 0, steps: [{STOP: []}]}
# expect 15:19: error: this step writes R1, which is not among the implicit_defs of JUMP
# expect 16:30: error: the relocation HIGH takes the sequence's label, and nothing else
# expect-also: the label is the operand of the kind pcrel, even for an absolute address, and FILL has none
# expect 16:50: error: unknown register 'r1'
# expect-also: did you mean 'R1'? 'r1' is its name in assembly text.
# expect 16:62: error: unknown instruction 'HALT'
# expect-also: 'HALT' is an alias
# expect 19:33: error: PART must come after a relocation that it follows
# expect 20:56: error: LOW must come after a relocation that it follows
# expect 21:10: error: the 'instructions' and 'types' of WHOLE do not include PUT
# expect 22:21: error: the relocation HIGH takes the sequence's label, and nothing else
# expect 23:9: error: no step of this case uses the label 'to'
