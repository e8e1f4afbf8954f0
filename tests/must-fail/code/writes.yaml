format: 1
include: [base.inc.yaml]
registers:
  PAIR: {subregs: [R2, R3]}
operand_types:
  some: {kind: register_set, members: [R0..R3]}
instructions:
  BOTH: {asm: both, implicit_defs: [PAIR], size: 2, encoding: {15..0: 0xfffe}}
  POP:  {asm: "pop {$list}", outs: {list: some}, size: 2, encoding: {15..4: 0xffe, 3..0: list}}
  HALF: {flags: [Pseudo], outs: {rd: GPR}, ins: {rs: GPR}, implicit_defs: [R2]}
  FULL: {flags: [Pseudo], implicit_defs: [R2, R3]}
sequences:
  OUTER: {ins: {a: GPR, b: GPR}, cases: [[{INNER: [b, a]}]]}
  INNER: {ins: {a: GPR, b: GPR}, cases: [[{SET: [a, 1]}], [{OUTER: [b, a]}]]}
  STRAY: {ins: {a: GPR}, cases: [[{SET: [R1, 1]}]]}
  FULL:  {cases: [[{BOTH: []}, {POP: [12]}, {OUTER: [R0, R3]}]]}
  HALF:
    cases:
      - [{OUTER: [rs, rd]}]
      - [{OUTER: [rd, rs]}]
      - [{OUTER: [rd, R0]}]
      - [{STRAY: [rd]}]
      - [{BOTH: []}]
      - [{POP: [6]}]
# expect 20:10: error: this step writes 'rs', which is not among the outs of HALF
# expect 21:10: error: this step writes R0, which is not among the implicit_defs of HALF
# expect 22:10: error: this step writes R1, which is not among the implicit_defs of HALF
# expect 23:10: error: this step writes PAIR, which is not among the implicit_defs of HALF
# expect 24:10: error: this step writes R1, which is not among the implicit_defs of HALF
