# Two ranges share a bit.
format: 1
include: [base.inc.yaml]
instructions:
  INC: {size: 1, ins: {r: GPR}, asm: "inc $r", encoding: {7..2: 1, 2..0: r}}
# expect 5:68: error: two fields own bit 2
# expect-also: the other field is here
