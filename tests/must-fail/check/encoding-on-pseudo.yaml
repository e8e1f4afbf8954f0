format: 1
target: {name: t, encoder: bits}
instructions: {NOP: {size: 1, asm: nop, flags: [Pseudo], encoding: {7..0: 0}}}
# expect 3:16: error: cannot have an encoding
