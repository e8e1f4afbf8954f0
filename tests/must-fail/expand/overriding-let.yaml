format: 1
target: {name: t, encoder: none}
include: [overriding-let.inc.yaml]
let: {bytes: 2}
# expect 4:7: warning: overrides a parameter's default
# expect-also: overriding-let.inc.yaml:2:16: note
