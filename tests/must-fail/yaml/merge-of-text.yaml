format: 1
target: {name: t, encoder: none}
instructions:
  ADD: {<<: common}
# expect 4:13: error: what '<<' merges must be a mapping
