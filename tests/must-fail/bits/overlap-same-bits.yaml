# Two instructions have the same fixed bits.
format: 1
include: [base.inc.yaml]
instructions:
  INC: {size: 2, ins: {r: GPR}, asm: "inc $r", encoding: {15..3: 0x123, 2..0: r}}
  DEC: {size: 2, ins: {r: GPR}, asm: "dec $r", encoding: {15..3: 0x123, 2..0: r}}
# expect 6:3: error: 'DEC' and 'INC' both match the word 0x0918 (bytes 18 09)
# expect-also: 'INC' is defined here
