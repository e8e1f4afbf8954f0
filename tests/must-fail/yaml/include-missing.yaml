format: 1
target: {name: t, encoder: none}
include: [absent.yaml]
# expect 3:11: error: cannot find the included file 'absent.yaml'
