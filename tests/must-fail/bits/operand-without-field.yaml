# An operand stands in no field.
format: 1
include: [base.inc.yaml]
instructions:
  MOV: {size: 1, outs: {rd: GPR}, ins: {rs: GPR}, asm: "mov $rd, $rs", encoding: {7..3: 0, 2..0: rd}}
# expect 5:41: error: no field of the encoding holds operand 'rs'
