format: 1
target: {name: risc-v}
# expect 2:16: error: cannot be the prefix of C names
