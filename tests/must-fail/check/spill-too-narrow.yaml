format: 1
target: {name: t, encoder: none}
registers: {R0: {}}
register_classes: {GPR: {bits: 64, members: [R0], spill: SW}}
instructions: {SW: {ins: {data: GPR, at: GPR}, memory: {base: at, bytes: 4}, flags: [MayStore]}}
# expect 4:58: error: too few bytes
