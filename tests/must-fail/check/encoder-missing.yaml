format: 1
target: {name: t}
instructions: {NOP: {size: 1, encoding: {7..0: 0}}}
# expect 2:9: error: needs 'encoder'
