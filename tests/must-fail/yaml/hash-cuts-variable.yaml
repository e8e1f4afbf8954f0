format: 1
target: {name: t, encoder: none}
let:
  shift: lsl #$amount
# expect 4:14: error: cuts the unquoted text short at 'lsl'
