format: 1
target: {name: t}
register_classes: {G: {members: []}}
instructions:
  I$(n): {for: {n: 0..9999}, ins: {d: {type: G, count: 255}}}
# expect 5:36: error: units of work
