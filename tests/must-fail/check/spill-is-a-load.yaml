format: 1
target: {name: t, encoder: none}
registers: {R0: {}}
register_classes: {GPR: {bits: 32, members: [R0], spill: LOAD}}
instructions: {LOAD: {outs: {rd: GPR}, ins: {at: GPR}, memory: {base: at}, flags: [MayLoad]}}
# expect 4:58: error: spill needs a value for operand 'rd'
