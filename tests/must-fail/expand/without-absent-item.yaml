format: 1
target: {name: t, encoder: none}
templates:
  T: {flags: [MayLoad]}
instructions:
  I: {is: T, without: {flags: [MayLaod]}}
# expect 6:32: error: there is no inherited 'MayLaod' in 'flags'
# expect-also: did you mean 'MayLoad'?
