format: 1
target: {name: t, encoder: none}
instructions:
  I: {let: {n: $(n + 1)}, size: $(n)}
# expect 4:18: error: means its previous value, but it has none
