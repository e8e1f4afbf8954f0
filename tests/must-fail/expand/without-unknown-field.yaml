format: 1
target: {name: t, encoder: none}
instructions:
  I: {without: {flag: [MayLoad]}}
# expect 4:17: error: has no field 'flag'
# expect-also: did you mean 'flags'?
