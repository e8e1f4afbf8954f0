format: 1
target: {name: t, encoder: none}
let: {wide: no}
instructions:
  I: {size: "$(wide ? 8 : 4)"}
# expect 5:16: error: expected a number, true or false here, not 'no'
