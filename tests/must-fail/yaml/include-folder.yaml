format: 1
target: {name: t, encoder: none}
include: [.]
# expect 3:11: error: cannot find the included file '.'
