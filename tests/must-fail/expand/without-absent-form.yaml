format: 1
target: {name: t, encoder: none}
templates:
  T: {forms: {_m: {}}}
instructions:
  I: {is: T, without: {forms: [_r]}}
# expect 6:32: error: there is no inherited '_r' in 'forms'
