format: 1
target: {name: t, encoder: none}
instructions:
  I: {doc: "$(upper name"}
# expect 4:25: error: expected an operator or ')'
