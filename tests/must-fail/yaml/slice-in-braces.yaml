format: 1
target: {name: t, encoder: none}
instructions:
  SD: {encoding: {11..7: offset[4:0]}}
# expect 4:32: error: text with '[' needs quotes
# expect-also: "offset[4:0]"
