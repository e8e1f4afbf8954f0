format: 1
target: {name: t, encoder: none}
let: {l: [1, 2]}
instructions:
  I: {size: "$(l[2])"}
# expect 5:18: error: the list of 2 items has no item '2'
