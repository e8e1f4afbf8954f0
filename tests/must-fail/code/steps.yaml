format: 1
include: [base.inc.yaml]
relocations:
  HIGH: {value: x >> 8}
  LOW:  {value: "x[7:0]", follows: [HIGH]}
sequences:
  PART: {ins: {to: near}, cases: [[{JUMP: [to]}]]}
  LOAD:
    cases:
      - [{BARE: []}]
      - {steps: 3}
      - [{SET: [rd, 1], STOP: []}]
      - [{SET: [rd]}]
      - [{SET: [F0, 1]}]
      - [{SET: [to, 1]}]
      - [{SET: [rd, 256]}]
      - [{SET: [rd, to + 1]}]
      - [{SET: [rd, HIHG(to)]}]
      - [{SET: [rd, LOW(to)]}]
      - [{SET: [R1, to]}]
      - [{SET: [rs, to]}]
      - [{PART: [8]}]
# expect 10:11: error: BARE has neither an encoding nor a sequence
# expect 11:17: error: a case is a list of up to 64 steps, or has 'where' and 'steps'
# expect 12:10: error: a step is one instruction with its operands, and perhaps 'where'
# expect 13:16: error: SET takes [rd, n]
# expect 14:17: error: F0 is not in GPR
# expect 15:17: error: 'to' is of near, so it cannot be a register of GPR
# expect 16:21: error: 256 is not a value of byte
# expect 17:21: error: the label 'to' cannot stand in a formula
# expect 18:21: error: unknown relocation 'HIHG'
# expect 19:10: error: LOW must come after a relocation that it follows
# expect 20:10: error: this step writes R1, which is not among the implicit_defs of LOAD
# expect 21:10: error: this step writes 'rs', which is not among the outs of LOAD
# expect 22:18: error: the label of PART must be this sequence's own
