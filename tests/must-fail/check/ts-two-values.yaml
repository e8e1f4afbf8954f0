format: 1
target: {name: t, encoder: none}
ts_flags: {Kind: {bits: 1..0, values: [A, B, C]}}
templates: {T: {ts_flags: [B]}}
instructions: {I: {is: T, ts_flags: [C]}}
# expect 5:38: error: B and C are two values of Kind
# expect-also: without
