# Some bits of the word belong to no field.
format: 1
include: [base.inc.yaml]
instructions:
  INC: {size: 2, ins: {r: GPR}, asm: "inc $r", encoding: {15..12: 1, 8..4: 0, 2..0: r}}
# expect 5:58: error: no field owns bits 11..9, 3 of the 2-byte word
