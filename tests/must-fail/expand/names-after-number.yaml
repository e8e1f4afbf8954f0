format: 1
target: {name: t, encoder: none}
templates:
  T: {ts_flags: 0x4}
instructions:
  I: {is: T, ts_flags: [Wide]}
# expect 6:24: error: already a number
