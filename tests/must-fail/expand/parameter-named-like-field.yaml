format: 1
target: {name: t, encoder: none}
templates:
  T: {params: [size]}
instructions:
  A: {is: T, size: 1}
# expect 4:16: error: the variable 'size' is named like a field of an instruction
