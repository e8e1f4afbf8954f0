# A special case names a register that its general form does not take.
format: 1
include: [base.inc.yaml]
instructions:
  INC: {size: 1, ins: {r: High}, asm: "inc $r", encoding: {7..3: 1, 2..0: r}}
  NOP: {size: 1, asm: nop, special_case_of: [INC], encoding: {7..0: 0x08}}
# expect 6:45: error: 'NOP' is no special case of 'INC': no bytes match both
