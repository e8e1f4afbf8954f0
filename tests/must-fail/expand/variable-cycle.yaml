format: 1
target: {name: t, encoder: none}
let: {a: $(b), b: $(a)}
instructions:
  I: {doc: $(a)}
# expect 3:10: error: the value of 'a' depends on itself
