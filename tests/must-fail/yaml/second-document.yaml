format: 1
target: {name: t, encoder: none}
---
instructions:
  ADD: {}
# expect 4:1: error: a second YAML document
