format: 1
target: {name: t, encoder: bits}
instructions: {NOP: {size: 1, asm: nop}}
# expect 3:16: error: NOP has no encoding
# expect-also: Pseudo
