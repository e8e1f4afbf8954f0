format: 1
target: {name: t, encoder: none}
instructions:
  I: {doc: $(sched)}
# expect 4:14: error: the field 'sched' is read here, but nothing has set it
