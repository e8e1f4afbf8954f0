# Two special cases of one instruction overlap each other.
format: 1
include: [base.inc.yaml]
instructions:
  INC: {size: 1, ins: {r: GPR}, asm: "inc $r", encoding: {7..3: 1, 2..0: r}}
  NOP: {size: 1, asm: nop, special_case_of: [INC], encoding: {7..0: 0x08}}
  HINT: {size: 1, asm: hint, special_case_of: [INC], encoding: {7..0: 0x08}}
# expect 7:3: error: 'HINT' and 'NOP' both match the word 0x08
