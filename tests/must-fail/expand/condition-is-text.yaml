format: 1
target: {name: t, encoder: none}
instructions:
  I: {when: wide}
# expect 4:13: error: a condition must be a mapping
