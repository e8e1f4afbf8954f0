format: 1
target: {name: size}
instructions: {MAX: {}}
# expect 2:16: error: cannot be the prefix of C names
