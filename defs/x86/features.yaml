# The extensions that have no vector instructions, named as in CPUID. What every x86-64 processor has needs no feature,
# except x87, FXSR and SSE2, so that a subset can leave them out.
features:
  X87:         {doc: x87 floating point}
  LAHF_SAHF:   {doc: lahf and sahf in 64-bit mode}

  POPCNT:      {doc: Population count}
  LZCNT:       {doc: Leading zero count}
  BMI1:        {doc: The first set of bit manipulation}
  BMI2:        {doc: The second set of bit manipulation}
  ADX:         {doc: Addition with two carry chains}
  MOVBE:       {doc: Big-endian loads and stores}
  APX_F:       {doc: 32 general registers and the EVEX forms of integer instructions}

  CMPXCHG16B:  {doc: 16-byte compare and exchange}
  CMPCCXADD:   {doc: Atomic compare and add}
  RAO_INT:     {doc: Remote atomic operations}
  RTM:         {doc: Restricted transactional memory}
  TSXLDTRK:    {doc: Suspending a transaction's tracking of loads, implies: [RTM]}
  MOVRS:       {doc: Loads of data that others read too}
  MOVDIRI:     {doc: Direct stores}
  MOVDIR64B:   {doc: Direct stores of 64 bytes}
  ENQCMD:      {doc: Commands to a device's queue}
  PREFETCHW:   {doc: Prefetch for writing}
  PREFETCHWT1: {doc: Prefetch for writing into the second-level cache}
  PREFETCHI:   {doc: Prefetch of code}
  CLDEMOTE:    {doc: Moving a cache line further from the core}
  CLWB:        {doc: Writing a cache line back}
  CLFLUSHOPT:  {doc: Weakly ordered flush of a cache line}
  CLZERO:      {doc: Zeroing a cache line}
  WBNOINVD:    {doc: Writing the caches back and keeping them}
  SERIALIZE:   {doc: Serializing execution}
  MONITOR:     {doc: Waiting for a store}
  MONITORX:    {doc: AMD's waiting for a store with a timer}
  WAITPKG:     {doc: Waiting in user mode}

  FXSR:        {doc: Saving the x87 and SSE state}
  XSAVE:       {doc: Saving extended state}
  XSAVEOPT:    {doc: Saving only the state that changed, implies: [XSAVE]}
  XSAVEC:      {doc: Saving state compactly, implies: [XSAVE]}
  XSAVES:      {doc: Saving supervisor state, implies: [XSAVE]}
  FSGSBASE:    {doc: Access to the bases of fs and gs}
  LKGS:        {doc: Loading the kernel's gs}
  RDRAND:      {doc: Random numbers}
  RDSEED:      {doc: Random seeds}
  RDPID:       {doc: The processor's number}
  RDTSCP:      {doc: The time stamp with the processor's number}
  RDPRU:       {doc: AMD's counters in user mode}
  PTWRITE:     {doc: Writing to the processor trace}
  HRESET:      {doc: Resetting the prediction history}
  WRMSRNS:     {doc: Writing a model-specific register without serializing}
  MSRLIST:     {doc: Lists of model-specific registers}
  MSR_IMM:     {doc: Model-specific registers named by an immediate}
  USER_MSR:    {doc: Model-specific registers in user mode}
  UINTR:       {doc: User interrupts}
  FRED:        {doc: Flexible return and event delivery}

  CET_SS:      {doc: Shadow stacks}
  SMAP:        {doc: Guarding user pages from the supervisor}
  PKU:         {doc: Protection keys}
  SGX:         {doc: Enclaves}
  SMX:         {doc: Measured launch}
  PCONFIG:     {doc: Platform configuration}
  PBNDKB:      {doc: Binding a key to the platform}
  KL:          {doc: Key Locker, implies: [SSE2]}
  AESKLE:      {doc: AES with Key Locker's handles, implies: [KL]}
  WIDE_KL:     {doc: The same on eight blocks, implies: [AESKLE]}

  VMX:         {doc: Intel's virtual machines}
  TDX:         {doc: Trust domains}
  INVPCID:     {doc: Invalidation by address space}
  SVM:         {doc: AMD's virtual machines}
  SNP:         {doc: Secure nested paging}
  INVLPGB:     {doc: Broadcast invalidation}

  AMX_TILE:    {doc: Tile registers}
  AMX_INT8:    {doc: Tile products of bytes, implies: [AMX_TILE]}
  AMX_BF16:    {doc: Tile products of bfloat16, implies: [AMX_TILE]}
  AMX_FP16:    {doc: Tile products of half precision, implies: [AMX_TILE]}
  AMX_COMPLEX: {doc: Tile products of complex half precision, implies: [AMX_TILE]}
  AMX_TF32:    {doc: Tile products of TensorFloat-32, implies: [AMX_TILE]}
  AMX_FP8:     {doc: Tile products of 8-bit floats, implies: [AMX_TILE]}
  AMX_MOVRS:   {doc: Tile loads of data that others read too, implies: [AMX_TILE]}
  AMX_AVX512:  {doc: Moves from tiles to vectors, implies: [AMX_TILE, AVX10_2]}
