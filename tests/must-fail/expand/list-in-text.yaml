format: 1
target: {name: t, encoder: none}
let: {l: [a, b]}
instructions:
  I: {doc: x $(l)}
# expect 5:16: error: expected text here, not a list
