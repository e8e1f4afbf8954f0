format: 1
target: {name: t, encoder: none}
features:
  F$(n): {for: {n: 0..511}}
instructions:
  I$(n): {for: {n: 0..260}, features: ["F$(n)..F$(n + 250)"]}
# expect 6:3: error: pass the limit of 65535 items in lists of features
