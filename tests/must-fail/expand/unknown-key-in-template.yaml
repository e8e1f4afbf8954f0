format: 1
target: {name: t, encoder: none}
templates:
  T: {sise: 4}
instructions:
  A: {is: T}
  B: {is: T}
# expect 4:7: error: unknown key 'sise'
# expect-also: in template 'T', used at
