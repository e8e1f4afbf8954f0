format: 1
target: {name: t, encoder: none}
instructions:
  ADD: {asm: add $rd, $rs1, $rs2, size: 4}
# expect 4:23: error: a comma inside {...} ends the text 'add $rd'
# expect-also: put text with commas in quotes
