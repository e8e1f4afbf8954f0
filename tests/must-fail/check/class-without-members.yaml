format: 1
target: {name: t, encoder: none}
register_classes: {GPR: {bits: 32}}
# expect 3:20: error: needs 'members'
