format: 1
target: {name: t, encoder: none}
templates:
  T: {params: [major:0b11]}
# expect 4:16: error: cannot name a variable
# expect-also: needs a space after it
