# The extensions, named as in the manual.
features:
  I:        {doc: "The base integer instructions, which are always present"}
  M:        {doc: Integer multiplication and division}
  A:        {doc: Atomic memory operations}
  F:        {doc: Single-precision floating point, implies: [Zicsr]}
  D:        {doc: Double-precision floating point, implies: [F]}
  C:        {doc: Compressed instructions}
  V:        {doc: Vectors, implies: [D]}
  Zicsr:    {doc: Control and status registers}
  Zifencei: {doc: The instruction-fetch fence}
  Zicond:   {doc: Conditional zeroing}
  Zicbom:   {doc: Cache-block management}
  Zicbop:   {doc: Cache-block prefetch}
  Zicboz:   {doc: Cache-block zeroing}
  Zimop:    {doc: May-be-operations}
  Zawrs:    {doc: Waiting on a reservation set}
  Zfhmin:   {doc: "Half-precision loads, stores and conversions", implies: [F]}
  Zfh:      {doc: Half-precision arithmetic, implies: [Zfhmin]}
  Zfa:      {doc: Additional floating-point instructions, implies: [F]}
  Zcb:      {doc: Additional compressed instructions, implies: [C]}
  Zcmop:    {doc: Compressed may-be-operations, implies: [C]}
  Zba:      {doc: Address generation}
  Zbb:      {doc: Basic bit manipulation}
  Zbc:      {doc: Carry-less multiplication}
  Zbs:      {doc: Single-bit instructions}
  Zvbb:     {doc: Vector bit manipulation, implies: [V]}
  Sm:       {doc: Machine mode, implies: [Zicsr]}
  Ss:       {doc: Supervisor mode, implies: [Sm]}
  Sdext:    {doc: Debug mode, implies: [Sm]}

  # Names for sets of the above.
  G:        {doc: The general-purpose set, implies: [I, M, A, D, Zicsr, Zifencei]}
  B:        {doc: Bit manipulation, implies: [Zba, Zbb, Zbs]}
  RVA23U64:
    doc: The mandatory extensions of the RVA23 user-mode profile
    implies: [I, M, A, D, C, B, V, Zicond, Zicbom, Zicbop, Zicboz, Zimop, Zawrs, Zfhmin, Zfa, Zcb, Zcmop, Zvbb]
