# Included by language.yaml. Frozen.
target: {name: overridden, encoder: none}
let: {widths: {b: 8, w: 16}, scale: 1}
features:
  Base: {}
  Small: {implies: [Base], excludes: [Fast]}
  Fast: {implies: [Base]}
registers:
  R$(n): {for: {n: 0..3}, number: $(n), asm: [r$(n), reg$(n)], constant: $(n == 0)}
  CARRY: {features: [Base]}
register_classes:
  GPR: &general {bits: 16, members: [R3..R0]}
  Low: {<<: *general, members: [R0, R1]}
operand_types:
  count: {kind: imm, bits: 3, bias: 1, max: 7, print: unsigned}
  mode: {kind: imm, bits: 2, values: {up: 1, down: 2}, unnamed: true, nonzero: true}
  label: {kind: opaque}
sched_classes:
  Slow: {latency: 4, micro_ops: 2}
