format: 1
target: {name: t, encoder: none}
instructions:
  SVC:
    asm: svc #0
# expect 5:14: error: cuts the unquoted text short at 'svc'
