format: 1
target: {name: t, encoder: none}
let: {m: {bits: 8}}
instructions:
  I: {size: $(m.bit)}
# expect 5:17: error: the mapping has no key 'bit'
# expect-also: did you mean 'bits'?
