format: 1
target: {name: t, encoder: none}
templates: {Load: {flags: [MayRead]}}
instructions:
  L$(n): {for: {n: 0..99}, is: Load}
# expect 3:28: error: unknown flag 'MayRead'
# expect-also: template 'Load'
