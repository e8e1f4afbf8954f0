# The language of format 1, beyond what sample.yaml uses. Frozen, with its meaning in commands.sh.
format: 1
target: {name: language, address_bits: 16}
include: [language.inc.yaml]
let: {scale: 2}
defaults: {features: [Base]}

templates:
  Sized:
    forms:
      _$(upper w): {for: {w: [b, w]}, size: "$(widths[w] / 8 * scale)"}
  Carrying:
    params: [carries: true]
    when: $(carries && defined widths.b)
    implicit_uses: [CARRY]
    conditional_defs: [CARRY]
  Spare: {allow: [unused-template]}

instructions:
  ROT_LEFT:
    is: [Sized, Carrying]
    outs: {d: GPR}
    ins: {s: Low, by: count}
    early_clobber: [d]
    distinct: [[d, s]]
    features: [[Small, Fast]]
    sched: Slow
    doc: "$(dotted name): $(count widths) of $(join ['b', 'w']), $('b' in widths ? 1 << 4 | 1 : ~0)"
    forms:
      _W: {unless: {scale: 1}, without: {implicit_uses: [CARRY]}}
  PICK:
    - is: Carrying
      carries: false
      outs: {v: {type: GPR, count: 2}}
      ins: {to: label, a: GPR, b: GPR, how: mode}
      order: [a, b]
      commutes: [a, b]
      jumps_to: to
      flags: [Commutable, Call]
      relations: {wider: ROT_LEFT_W}
