# The operand types that several files share.
let:
  # The logarithm of an element's bytes.
  element_codes: {b: 0, h: 1, s: 2, d: 3, q: 4}

operand_types:
  uimm$(n): {for: {n: [1..8, 12, 16]}, kind: imm, bits: $(n)}
  simm$(n): {for: {n: [4..6, 8, 9]}, kind: imm, bits: $(n), signed: true}

  # Numbers that the syntax has and the encoding does not, such as the step of a write-back.
  zero_only:         {kind: imm, bits: 1, max: 0, default: 0}
  exactly$(n):       {for: {n: [1..4, 6, 8, 12, 16, 24, 32, 48, 64]}, kind: imm, bits: 7, min: $(n), max: $(n)}
  exactly_minus$(n): {for: {n: [4, 8, 16]}, kind: imm, value: "-$(n)"}

  condition:
    kind: imm
    bits: 4
    values: {eq: 0, ne: 1, hs: 2, cs: 2, lo: 3, cc: 3, mi: 4, pl: 5, vs: 6, vc: 7,
             hi: 8, ls: 9, ge: 10, lt: 11, gt: 12, le: 13, al: 14, nv: 15,
             # What the same conditions mean after an SVE instruction.
             none: 0, any: 1, nlast: 2, last: 3, first: 4, nfrst: 5, pmore: 8, plast: 9, tcont: 10, tstop: 11}

  # A shift to the right by 1 to the element's width, which is stored as what is left of that width.
  shift_right$(8 << k): {for: {k: 0..3}, kind: imm, stored: {f: $(k + 3)}, value: "$(8 << k) - f"}

  # Of a complex number, in degrees.
  rotation:     {kind: imm, stored: {quarters: 2}, value: "quarters * 90"}
  odd_rotation: {kind: imm, stored: {halves: 1}, value: "halves * 180 + 90"}

  # The highest zero of n:s gives the element's size.
  bitmask64:
    doc: One run of ones, rotated within 2, 4, 8, 16, 32 or 64 bits, and repeated
    kind: imm
    stored: {n: 1, r: 6, s: 6}
    let: {size: "(1 << highest(n << 6 | ~s & 63))", last: "(s & $(size) - 1)"}
    where: "$(size) > 1 && $(last) != $(size) - 1"
    value: "replicate(rotate(ones($(last) + 1), r, $(size)), $(size))"
    modulo: 64
    print: hex
  # The instruction has the upper bits of s as ones.
  bitmask$(1 << k):
    for: {k: 3..5}
    doc: One run of ones, rotated within a power of two up to $(1 << k) bits, and repeated
    kind: imm
    stored: {r: 6, s: $(k + 1)}
    let: {size: "(1 << highest(~s & ones($(k + 1))))", last: "(s & $(size) - 1)"}
    where: "$(size) > 1 && $(last) != $(size) - 1"
    value: "replicate(rotate(ones($(last) + 1), r, $(size)), $(size)) & ones($(1 << k))"
    modulo: $(1 << k)
    print: hex

  float8:
    doc: 0.125 to 31 with either sign, in sixteenths of a power of two
    kind: imm
    stored: {sign: 1, exponent: 3, fraction: 4}
    value: "sign << 63 | (0x400 + sext(exponent, 3)) << 52 | fraction << 48"
    print: float
    digits: 8
  float_zero: {kind: imm, value: "0.0", print: float, doc: "0.0"}
