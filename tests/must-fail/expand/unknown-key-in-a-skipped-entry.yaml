format: 1
target: {name: t, encoder: none}
instructions:
  A: {when: {wide: 1}, szie: 4}
  B: {forms: {_x: {}, _y: {when: {wide: 1}, falgs: [Call]}}}
# expect 4:24: error: unknown key 'szie'
# expect 5:45: error: unknown key 'falgs'
# expect-also: did you mean 'flags'?
