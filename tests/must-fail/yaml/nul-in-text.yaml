format: 1
target: {name: t, encoder: none}
instructions:
  ADD: {doc: "a\0b"}
# expect 4:14: error: text cannot hold a NUL
