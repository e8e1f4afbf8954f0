# NVIDIA's PTX: descriptors and text. PTX is assembled by NVIDIA's tools, so there is no encoder.
format: 1
target: {name: nvptx, encoder: none, comment: //}

include:
  - registers.yaml
  - common.yaml
  - integer.yaml
  - float.yaml
  - compare.yaml
  - convert.yaml
  - memory.yaml
  - control.yaml
  - surface.yaml
  - wmma.yaml
