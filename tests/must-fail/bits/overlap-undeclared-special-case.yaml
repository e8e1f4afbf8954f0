# One instruction is a case of another, and does not say so.
format: 1
include: [base.inc.yaml]
instructions:
  INC: {size: 1, ins: {r: GPR}, asm: "inc $r", encoding: {7..3: 1, 2..0: r}}
  NOP: {size: 1, asm: nop, encoding: {7..0: 0x0d}}
# expect 6:3: error: 'NOP' and 'INC' both match the word 0x0d
# expect-also: special_case_of
