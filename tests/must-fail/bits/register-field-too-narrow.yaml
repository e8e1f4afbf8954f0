# A field is too narrow for its class.
format: 1
include: [base.inc.yaml]
instructions:
  INC: {size: 1, ins: {r: GPR}, asm: "inc $r", encoding: {7..2: 1, 1..0: r}}
# expect 5:74: error: cannot tell 'R0' (number 0) from 'R4' (number 4), both of class 'GPR'
# expect-also: widen the field
