format: 1
target: {name: t, encoder: none}
instructions:
  SVC: {asm: svc #0}
  NOP: {}
# expect 4:18: error: ' #' starts a comment
