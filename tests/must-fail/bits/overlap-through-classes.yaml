# Two classes have one register in common.
format: 1
include: [base.inc.yaml]
instructions:
  INC: {size: 1, ins: {r: Low}, asm: "inc $r", encoding: {7..3: 1, 2..0: r}}
  DEC: {size: 1, ins: {r: High}, asm: "dec $r", encoding: {7..3: 1, 2..0: r}}
# expect 6:3: error: both match the word 0x0b
