# Three files, the last of which is included twice.
format: 1
include: [b, c]
target: {name: t}
instructions:
  MOVE: {is: Unary}
# next file
format: 1
include: c
target: {name: base, encoder: none}
templates:
  Unary: {outs: {to: G}, ins: {from: G}, size: $(bytes)}
# next file
let: {bytes: 2}
registers: {R0: {}, R1: {}}
register_classes: {G: {bits: 16, members: [R0, R1]}}
