# x86-64. Opcodes count in the order of these files, so the instructions that every processor has come first.
format: 1
target: {name: x86, encoder: x86}

include:
  - features.yaml
  - registers.yaml
  - operands.yaml
  - scheduling.yaml
  - vector/all.yaml
