format: 1
target: {name: t, encoder: none}
templates:
  A: {is: $(next)}
instructions:
  I: {is: A, let: {next: A}}
# expect 6:26: error: templates form a cycle
