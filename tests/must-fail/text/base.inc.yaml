# A target whose one template, Form, lacks only `asm`.
target: {name: t, encoder: bits}
registers:
  R$(n): {for: {n: [0..3]}, number: $(n)}
register_classes:
  GPR: {bits: 8, members: [R0..R3]}
operand_types:
  imm2: {kind: imm, bits: 2}
templates:
  Form: {size: 1, outs: {rd: GPR}, ins: {imm: imm2}, encoding: {7..4: 1, 3..2: rd, 1..0: imm}}
