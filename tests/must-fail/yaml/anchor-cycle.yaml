format: 1
target: {name: t, encoder: none}
let:
  a: &a [x, *a]
# expect 4:13: error: makes a cycle
