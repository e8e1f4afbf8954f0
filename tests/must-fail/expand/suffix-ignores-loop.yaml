format: 1
target: {name: t, encoder: none}
instructions:
  LOAD: {forms: {_m: {for: {w: [b, h]}}}}
# expect 4:18: error: two forms of one entry have the name 'LOAD_m'
