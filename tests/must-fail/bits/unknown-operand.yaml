# A field names an operand that does not exist.
format: 1
include: [base.inc.yaml]
instructions:
  INC: {size: 1, ins: {source: GPR}, asm: "inc $source", encoding: {7..3: 1, 2..0: sourse}}
# expect 5:84: error: sourse
# expect-also: did you mean
