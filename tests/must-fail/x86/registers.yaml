# Registers that their family cannot number.
format: 1
include: [base.inc.yaml]
registers:
  K8: {family: mask, number: 8}
  ACCUMULATOR: {family: gpr64, number: 0}
  ST: {family: x87}
  V0: {family: vector, number: 0}
# expect 5:30: error: has no register number 8
# expect 6:40: error: R0 and ACCUMULATOR are both number 0
# expect 7:3: error: needs a 'number'
# expect 8:16: error: unknown family 'vector'
