format: 1
target: {name: t, encoder: none}
let: {width: 8}
instructions:
  I: {doc: "$(widht) bits"}
# expect 5:15: error: unknown variable 'widht'
# expect-also: did you mean 'width'?
