format: 1
target: {name: t, encoder: none}
registers: {R0: {}, R1: {}}
register_classes: {GPR: {members: [R0..R1, R1]}}
# expect 4:44: error: R1 is listed twice
