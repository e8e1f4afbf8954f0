format: 1
target: {name: t, encoder: none}
templates:
  A: {is: B}
  B: {is: A}
instructions:
  I: {is: A}
  J: {is: B}
# expect 5:11: error: templates form a cycle
