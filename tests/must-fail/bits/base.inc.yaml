# The registers and types that the faulty encodings use.
format: 1
target: {name: t, encoder: bits}
features: {A: {}, B: {}}
registers:
  R$(n): {for: {n: [0..7]}, number: $(n)}
register_classes:
  GPR: {members: [R0..R7]}
  Low: {members: [R0..R3]}
  High: {members: [R3..R7]}
operand_types:
  uimm4: {kind: imm, bits: 4}
  simm6: {kind: imm, bits: 6, signed: true}
