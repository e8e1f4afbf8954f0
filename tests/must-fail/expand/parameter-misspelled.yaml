format: 1
target: {name: t, encoder: none}
templates:
  T: {params: [funct3]}
instructions:
  A: {is: T, funct4: 1}
# expect 6:14: error: unknown key 'funct4'
# expect-also: did you mean 'funct3'?
