format: 1
target: {name: t, encoder: none}
let: {width: 8}
instructions:
  A: {width: 16}
# expect 5:7: error: unknown key 'width'
# expect-also: set it under 'let'
