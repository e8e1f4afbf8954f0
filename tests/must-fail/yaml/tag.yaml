format: 1
target: {name: t, encoder: none}
instructions:
  ADD: {features: [!Compressed ]}
# expect 4:20: error: '!Compressed' is a YAML tag
