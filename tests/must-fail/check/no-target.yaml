format: 1
instructions: {NOP: {}}
# expect 1:1: error: the target has no name
