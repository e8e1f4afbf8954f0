# Two members of an encoded class have one number.
format: 1
include: [base.inc.yaml]
registers:
  SP: {number: 7}
register_classes:
  Pointer: {members: [R6, R7, SP]}
instructions:
  PUSH: {size: 1, ins: {r: Pointer}, asm: "push $r", encoding: {7..3: 1, 2..0: r}}
# expect 9:80: error: cannot tell 'R7' (number 7) from 'SP' (number 7)
# expect-also: 'SP' gets its number here
