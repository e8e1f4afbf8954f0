# V and Zvbb: the vector extension.
include:
  - registers.yaml
  - formats.yaml
  - configure.yaml
  - memory.yaml
  - integer.yaml
  - float.yaml
  - across.yaml
  - zvbb.yaml
