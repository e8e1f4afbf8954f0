format: 1
target: {name: t, encoder: none}
templates:
  RType: {}
instructions:
  A: {is: Rtype}
# expect 6:11: error: unknown template 'Rtype'
# expect-also: did you mean 'RType'?
