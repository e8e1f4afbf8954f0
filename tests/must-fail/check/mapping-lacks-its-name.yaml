format: 1
target: {name: t}
registers: {R0: {}}
register_classes:
  GPR: {members: [R0], copy: {with: {n: 0}}}
instructions:
  LIST: {ins: {values: {count: 2}}}
# expect 7:24: error: the operand 'values' needs 'type'
# expect 5:30: error: copy needs 'of', the instruction
