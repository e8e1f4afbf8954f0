# Nominal costs: the rough shape of a recent large core, and no model of any one processor.
let:
  units:
    - {name: Alu,            latency: 1,   micro_ops: 1}
    - {name: Shift,          latency: 1,   micro_ops: 1}
    - {name: BitCount,       latency: 3,   micro_ops: 1}
    - {name: Multiply,       latency: 3,   micro_ops: 1}
    - {name: Divide,         latency: 18,  micro_ops: 4}
    - {name: Jump,           latency: 1,   micro_ops: 1}
    - {name: Atomic,         latency: 18,  micro_ops: 8}
    - {name: Microcode,      latency: 100, micro_ops: 30}
    - {name: VectorAlu,      latency: 1,   micro_ops: 1}
    - {name: VectorMultiply, latency: 5,   micro_ops: 1}
    - {name: Shuffle,        latency: 2,   micro_ops: 1}
    - {name: Convert,        latency: 5,   micro_ops: 2}
    - {name: Crypto,         latency: 4,   micro_ops: 1}
    - {name: FloatAdd,       latency: 3,   micro_ops: 1}
    - {name: FloatMultiply,  latency: 4,   micro_ops: 1}
    - {name: FloatDivide,    latency: 14,  micro_ops: 1}
    - {name: Gather,         latency: 20,  micro_ops: 8}
    - {name: Tile,           latency: 52,  micro_ops: 4}

sched_classes:
  Load:  {latency: 5, micro_ops: 1}
  Store: {latency: 1, micro_ops: 2}

  # Each unit has a twin for the forms that first read memory, such as AluLoad.
  $(unit.name):     {for: {unit: $(units)}, latency: $(unit.latency),     micro_ops: $(unit.micro_ops)}
  $(unit.name)Load: {for: {unit: $(units)}, latency: $(unit.latency + 5), micro_ops: $(unit.micro_ops + 1)}
