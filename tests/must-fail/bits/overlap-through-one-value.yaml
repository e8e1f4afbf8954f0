# Operands without a field cannot keep two instructions apart, and one in a field is that field's fixed bits.
format: 1
include: [base.inc.yaml]
operand_types:
  one: {kind: imm, bits: 4, signed: true, min: 1, max: 1}
  two: {kind: imm, bits: 4, signed: true, min: -2, max: -2}
instructions:
  INC:  {size: 1, ins: {n: one}, asm: "add $n", encoding: {7..0: 1}}
  DEC:  {size: 1, ins: {n: two}, asm: "add $n", encoding: {7..0: 1}}
  SKIP: {size: 1, ins: {n: two}, asm: "skip $n", encoding: {7..0: n}}
  HALT: {size: 1, asm: halt, encoding: {7..0: 0xfe}}
# expect 9:3: error: 'DEC' and 'INC' both match the word 0x01
# expect 11:3: error: 'HALT' and 'SKIP' both match the word 0xfe
