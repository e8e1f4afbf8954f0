format: 1
include: [base.inc.yaml]
aliases:
  CLEAR: {of: SET, asm: "clear $rd", with: {n: 0}, allow: [same-txet]}
sequences:
  BARE: {cases: [[{STOP: []}]], allow: [no-frms]}
# expect 4:60: warning: unknown warning
# expect 6:41: error: unknown warning
