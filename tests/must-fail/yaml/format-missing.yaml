target: {name: t, encoder: none}
# expect 1:1: error: the root file needs 'format: 1'
