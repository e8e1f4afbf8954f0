format: 1
target: {name: t, encoder: none}
registers: {R0: {}, R1: {}, F0: {}}
register_classes:
  GPR: {bits: 32, members: [R0, R1]}
  FPR: {bits: 64, members: [F0]}
calling_conventions: {C: {results: [R0], preserved: [R0, R1]}}
# expect 7:53: error: R0 cannot be preserved
