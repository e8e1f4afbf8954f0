format: 1
target: {name: t, encoder: none}
templates:
  T: {params: [a, b], doc: $(a)}
instructions:
  A: {is: T}
  B: {is: T, a: 1}
# expect 6:3: error: 'a' is not set
# expect 6:3: error: 'b' is not set
# expect 7:3: error: 'b' is not set
# expect-also: 4:16: note: the parameter is declared here
