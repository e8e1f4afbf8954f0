format: 1
target: {name: t, endain: big}
# expect 2:19: error: unknown key 'endain'
# expect-also: did you mean 'endian'
