format: 1
target: {name: t, encoder: none}
include: [include-itself.yaml]
# expect 3:11: error: includes form a cycle
