format: 1
target: {name: t, encoder: none}
instructions:
  A: {}
 	
  B: {}
# expect 5:2: error: no tab on a blank line
