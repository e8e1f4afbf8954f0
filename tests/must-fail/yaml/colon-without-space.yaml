format: 1
target: {name: t, encoder: none}
instructions:
  ADD: {outs: {rd:GPR}, ins: {a:GPR, b:GPR}}
# expect 4:16: error: 'rd:GPR' is one key
# expect 4:31: error: 'a:GPR' is one key
# expect 4:38: error: 'b:GPR' is one key
# expect-also: write 'rd: GPR'
