# An extension of the shipped NVPTX that keeps to the reserved names and bits. Frozen.
format: 1
include: [nvptx/nvptx.yaml]
ts_flags: {X_Unit: {bits: 63..48}}
instructions:
  X_PAUSE: {is: Ptx, asm: "x.pause;", ts_flags: [{X_Unit: 2}]}
