format: 1
target: {name: x86, encoder: x86}
instructions: {T_66: {flags: [Pseudo]}}
# expect 3:16: error: X86_T_66
