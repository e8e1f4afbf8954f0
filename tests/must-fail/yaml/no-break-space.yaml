format: 1
target: {name: t, encoder: none}
# expect 1:8: error: a no-break space is not a space
