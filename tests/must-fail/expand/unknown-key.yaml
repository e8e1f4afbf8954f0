format: 1
target: {name: t, encoder: none}
instructions:
  ADD: {flag: [Commutable]}
  SUB: {Size: 4}
# expect 4:9: error: unknown key 'flag' for an instruction
# expect 5:9: error: unknown key 'Size'
# expect-also: did you mean 'flags'?
# expect-also: did you mean 'size'? Letter case matters.
