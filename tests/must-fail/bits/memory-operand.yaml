# A memory operand cannot stand in bit fields.
format: 1
include: [base.inc.yaml]
operand_types:
  address: {kind: mem, bits: 8}
instructions:
  TOUCH: {size: 1, ins: {at: address}, flags: [MayLoad], asm: "touch $at", encoding: {7..0: at}}
# expect 7:26: error: bit fields cannot hold 'at'
# expect-also: use a register and an immediate
