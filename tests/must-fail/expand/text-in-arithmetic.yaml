format: 1
target: {name: t, encoder: none}
let: {w: wide}
instructions:
  I: {size: $(w / 8)}
# expect 5:15: error: expected a number here, not 'wide'
# expect-also: 3:10: note: the value is written here
