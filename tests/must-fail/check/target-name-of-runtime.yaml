format: 1
target: {name: tg}
# expect 2:16: error: cannot be the prefix of C names
