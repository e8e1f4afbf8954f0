# The vector extensions, from MMX to AVX10.2.
include:
  - features.yaml
