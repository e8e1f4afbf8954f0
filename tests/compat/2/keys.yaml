# The functions of formulas, the names of warnings, and the keys that no other file here has, for keys.c.
format: 1
target: {name: keys, encoder: bits, endian: big, bit_zero: highest}
features: {Wide: {}}
registers: {V$(n): {for: {n: 0..15}, number: $(n)}}
register_classes:
  Vector: {bits: 64, members: [V0..V15], copy: [{of: WIDE, bits: 64}, {of: COPY, default: true}]}
calling_conventions: {Plain: {return_address: V15}}
operand_types:
  high: {kind: imm, bits: 8, min: 128}
  byte: {kind: imm, bits: 8}
  pattern: {kind: imm, stored: {n: 2}, value: "replicate(rotate(ones(n + 1), 1, 8), 8)[15:0]"}
  counted: {kind: imm, stored: {n: 2}, value: "popcount(n) + highest(n | 4) * 8 + lowest(n | 4) * 32 + sext(n, 2) * 256"}
templates:
  Copies:
    size: 2
    asm: "$(mnemonic) $d, $s"
    outs: {d: Vector}
    ins: {s: Vector}
    encoding: {8..11: d, 12..15: s}
    allow: [template-order, two-accesses, unreadable-text, unset-condition, unused-variable]
instructions:
  COPY: {is: Copies, encoding: {0..7: 1}}
  WIDE: {is: Copies, encoding: {0..7: 2}, features: [Wide]}
  LATE: {is: Copies, encoding: {0..7: 3}, late_outs: [s]}
  GROUP$(k.index): {for: {k: [e8, e16, e32, e64, 1/2, 1/4, 1/8, none]}, is: Copies, encoding: {0..7: $(8 + k.index)}, groups: {d: $(k)}}
  FILL: {size: 2, asm: "fill $a, $b", ins: {a: pattern, b: counted}, encoding: {0..11: 0x040, 12..13: a, 14..15: b}}
  SET: {size: 2, asm: "set $n", ins: {n: byte}, encoding: {0..7: 5, 8..15: n}}
  CLEAR: {size: 2, asm: clear, encoding: {0..7: 5, 8..15: 0}, special_case_of: [SET]}
aliases:
  FLIP: {of: SET, asm: "flip $m", ins: {m: byte}, with: {n: "rotate(m, 4, 8)"}, inverse: {m: "rotate(n, 4, 8)"}, print: "n > 15"}
