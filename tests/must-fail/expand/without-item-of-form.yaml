format: 1
target: {name: t, encoder: none}
templates:
  T: {forms: {_m: {flags: [MayLoad]}}}
instructions:
  I: {is: T, without: {flags: [MayLoad]}}
# expect 6:32: error: there is no inherited 'MayLoad'
# expect-also: before any form is applied
