# The registers and operand types that only vector instructions use.
registers:
  K$(n)_K$(n + 1): {for: {n: [0, 2, 4, 6]}, family: mask_pair, number: $(n), asm: [k$(n), k$(n + 1)], subregs: [K$(n), K$(n + 1)]}

register_classes:
  VKPAIR: {bits: 128, members: [K0_K1, K2_K3, K4_K5, K6_K7], doc: "Two masks, written as either of them"}

let:
  size_keywords: {16: word ptr, 32: dword ptr, 64: qword ptr, 128: xmmword ptr, 256: ymmword ptr, 512: zmmword ptr}

operand_types:
  # One element, read for every lane.
  broadcast$(n): {for: {n: [16, 32, 64]}, kind: mem, bits: $(n), asm: "$(size_keywords[n])", broadcast: true}

  # As many elements as a mask selects, and at most a vector.
  mem_upto$(n): {for: {n: [128, 256, 512]}, kind: mem, bits: 0, asm: "$(size_keywords[n])"}

  # An element of n bits at each of a vector of addresses.
  vsib$(n)_$(class):
    for: {n: [32, 64], class: [VR128, VR256, VR128X, VR256X, VR512]}
    kind: mem
    bits: $(n)
    asm: "$(size_keywords[n])"
    index: $(class)

  rounding_mode: {kind: imm, bits: 2, values: {rn-sae: 0, rd-sae: 1, ru-sae: 2, rz-sae: 3}}

  # These name values of an immediate inside a mnemonic.
  sse_predicate:      {kind: imm, bits: 3, values: {eq: 0, lt: 1, le: 2, unord: 3, neq: 4, nlt: 5, nle: 6, ord: 7}}
  unsigned_predicate: {kind: imm, bits: 3, values: {eq: 0, lt: 1, le: 2, neq: 4, nlt: 5, nle: 6}}
  signed_predicate:   {kind: imm, bits: 3, values: {lt: 1, le: 2, neq: 4, nlt: 5, nle: 6}, doc: "Equality has opcodes of its own"}
  clmul_halves:       {kind: imm, bits: 8, values: {lqlq: 0x00, hqlq: 0x01, lqhq: 0x10, hqhq: 0x11}}
  avx_predicate:
    kind: imm
    bits: 5
    values: {eq:    0,  lt:     1,  le:     2,  unord:    3,  neq:    4,  nlt:    5,  nle:    6,  ord:     7,
             eq_uq: 8,  nge:    9,  ngt:    10, false:    11, neq_oq: 12, ge:     13, gt:     14, true:    15,
             eq_os: 16, lt_oq:  17, le_oq:  18, unord_s:  19, neq_us: 20, nlt_uq: 21, nle_uq: 22, ord_s:   23,
             eq_us: 24, nge_uq: 25, ngt_uq: 26, false_os: 27, neq_os: 28, ge_oq:  29, gt_oq:  30, true_us: 31,
             # The full names of those that have a short one.
             eq_oq: 0,  lt_os:  1,  le_os:  2,  unord_q:  3,  neq_uq: 4,  nlt_us: 5,  nle_us: 6,  ord_q:   7,
                        nge_us: 9,  ngt_us: 10, false_oq: 11,             ge_os:  13, gt_os:  14, true_uq: 15}
