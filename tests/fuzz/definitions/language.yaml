# Every construct of the language once.
format: 1
target: {name: t, encoder: none}
let:
  sizes: [{bits: 8, v: b}, {bits: 16, v: w}]
  table: &table {a: {x: 1}, b: $(w.bits)}
  other: {<<: *table, c: "$(count sizes > 1 ? [1, 2] : 'n$(upper name)')"}
defaults: {features: F}
features: {F: {doc: "$(join other.c) $(table['a'].x << 3 | ~0 & 5)"}, G: {implies: F}}
ts_flags: {Kind: {bits: 1..0, values: [K0..K2]}}
registers:
  R$(n): {for: {n: 0..3}, number: $(n.index), asm: [r$(n), $(lower name)x]}
  P: {number: 0, subregs: [R0, R1]}
register_classes: {G8: {bits: 8, members: [R0..R3]}, G16: {bits: 16, members: [P]}}
operand_types: {imm: {kind: imm, bits: 8, signed: true, values: {one: 1}}}
templates:
  Sized: {forms: {_$(w.v): {for: {w: $(sizes)}, outs: {d: G$(w.bits)}}}}
  Source:
    params: [extra, wide: 0]
    flags: [Commutable, MayLoad]
    ins: {a: G8, b: G8}
    forms: [{when: [{wide: 1}, {w.bits: [8]}]}, {unless: $(defined wide && !wide), forms: {_i: {ins: {$(extra): imm}}}}]
instructions:
  A: {is: [Sized, Source], extra: [i, j], wide: 1, without: {flags: [MayLoad]}, ts_flags: K1}
  B: [{let: {t: Sized}, is: $(t), forms: {_b: {doc: $(dotted name)}}}, {mnemonic: x$(mnemonic), ts_flags: 2}]
