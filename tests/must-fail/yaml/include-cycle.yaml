format: 1
target: {name: t, encoder: none}
include: [include-cycle.inc.yaml]
# expect include-cycle.inc.yaml:1:11: error: includes form a cycle
# expect-also: include-cycle.yaml:3:11: note: by way of
