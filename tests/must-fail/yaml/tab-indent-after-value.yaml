format: 1
target: {name: t, encoder: none}
instructions:
  ADD:
    size: 4
	doc: x
# expect 6:1: error: a tab cannot indent YAML
