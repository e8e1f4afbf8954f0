format: 1
target: {name: t, encoder: none}
instructions:
ADD: {size: 4}
# expect 4:1: error: unknown top-level key 'ADD'
# expect-also: indent it under its section
