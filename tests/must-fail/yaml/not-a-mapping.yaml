- ADD
- SUB
# expect 1:1: error: must be a mapping, not a list
