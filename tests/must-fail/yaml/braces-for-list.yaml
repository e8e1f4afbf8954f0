format: 1
target: {name: t, encoder: none}
instructions:
  LD: {flags: {MayLoad}}
# expect 4:16: error: the key 'MayLoad' has no value
