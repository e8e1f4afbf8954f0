format: 1
target: {name: t, encoder: none}
instructions:
  ADD: *common
# expect 4:8: error: no anchor '&common'
