format: 1
target: {name: t, encoder: none}
instructions:
  MOV:
    asm: mov $rd, #$imm
# expect 5:19: error: ' #' starts a comment
# expect-also: put the text in quotes: "mov $rd, #$imm"
