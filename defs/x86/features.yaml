# The extensions that have no vector instructions, named as in CPUID. What every x86-64 processor has needs no feature,
# except x87, so that a subset can leave it out.
features:
  X87:         {doc: x87 floating point}
  LAHF_SAHF:   {doc: lahf and sahf in 64-bit mode}
  CMPXCHG16B:  {doc: 16-byte compare and exchange}
  POPCNT:      {doc: Population count}
  LZCNT:       {doc: Leading zero count}
  MOVBE:       {doc: Big-endian load and store}
  BMI1:        {doc: "Bit manipulation, first set"}
  BMI2:        {doc: "Bit manipulation, second set"}
  ADX:         {doc: Addition with two carry chains}
  CMPCCXADD:   {doc: Atomic compare and add}
  RAO_INT:     {doc: Remote atomic operations}
  RTM:         {doc: Restricted transactional memory}
  APX_F:       {doc: "Advanced performance extensions: 32 registers, new destinations, no-flags forms"}
  AMX_TILE:    {doc: Tile registers}
