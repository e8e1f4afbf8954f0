# The vector extensions, named as in CPUID.
features:
  MMX:                 {doc: "64-bit integer vectors"}
  SSE:                 {doc: "Single precision in 128-bit vectors"}
  SSE2:                {doc: "Double precision and integers in 128-bit vectors", implies: [SSE]}
  SSE3:                {doc: "Horizontal arithmetic and duplicating moves", implies: [SSE2]}
  SSSE3:               {doc: "Byte shuffles and horizontal integer arithmetic", implies: [SSE3]}
  SSE4_1:              {doc: "Blends, rounding, inserts and extracts", implies: [SSSE3]}
  SSE4_2:              {doc: "String comparison and CRC-32C", implies: [SSE4_1]}
  SSE4A:               {doc: "AMD's bit fields and scalar streaming stores", implies: [SSE3]}

  AES:                 {doc: "AES rounds", implies: [SSE2]}
  PCLMULQDQ:           {doc: "Carry-less multiplication", implies: [SSE2]}
  SHA:                 {doc: "SHA-1 and SHA-256", implies: [SSE2]}
  GFNI:                {doc: "Arithmetic in GF(2^8)", implies: [SSE2]}
  VAES:                {doc: "AES rounds on wide vectors", implies: [AES, AVX]}
  VPCLMULQDQ:          {doc: "Carry-less multiplication on wide vectors", implies: [PCLMULQDQ, AVX]}
  SHA512:              {doc: "SHA-512", implies: [AVX]}
  SM3:                 {doc: "The SM3 hash", implies: [AVX]}
  SM4:                 {doc: "The SM4 cipher", implies: [AVX]}

  AVX:                 {doc: "Three operands, and floating point in 256-bit vectors", implies: [SSE4_2]}
  AVX2:                {doc: "Integers in 256-bit vectors, and gathers", implies: [AVX]}
  F16C:                {doc: "Conversion to and from half precision", implies: [AVX]}
  FMA:                 {doc: "Fused multiply-add", implies: [AVX]}
  AVX_VNNI:            {doc: "Integer dot products in VEX", implies: [AVX2]}
  AVX_VNNI_INT8:       {doc: "Byte dot products of every signedness in VEX", implies: [AVX2]}
  AVX_VNNI_INT16:      {doc: "Word dot products of every signedness in VEX", implies: [AVX2]}
  AVX_IFMA:            {doc: "52-bit integer multiply-add in VEX", implies: [AVX2]}
  AVX_NE_CONVERT:      {doc: "16-bit float conversion without exceptions in VEX", implies: [AVX2]}

  AVX512F:             {doc: "512-bit vectors, 32 registers and masks", implies: [AVX2, F16C, FMA]}
  AVX512VL:            {doc: "AVX-512 on 128-bit and 256-bit vectors", implies: [AVX512F]}
  AVX512BW:            {doc: "AVX-512 on bytes and words", implies: [AVX512F]}
  AVX512DQ:            {doc: "More of AVX-512 on doublewords and quadwords", implies: [AVX512F]}
  AVX512CD:            {doc: "Conflict detection", implies: [AVX512F]}
  AVX512_IFMA:         {doc: "52-bit integer multiply-add", implies: [AVX512F]}
  AVX512_VBMI:         {doc: "Byte permutes", implies: [AVX512BW]}
  AVX512_VBMI2:        {doc: "Double shifts; byte and word compress and expand", implies: [AVX512BW]}
  AVX512_VNNI:         {doc: "Integer dot products", implies: [AVX512F]}
  AVX512_BITALG:       {doc: "Byte and word population counts, and bit shuffles", implies: [AVX512BW]}
  AVX512_VPOPCNTDQ:    {doc: "Doubleword and quadword population counts", implies: [AVX512F]}
  AVX512_VP2INTERSECT: {doc: "Intersection of two vectors", implies: [AVX512F]}
  AVX512_BF16:         {doc: "Bfloat16 conversion and dot product", implies: [AVX512BW]}
  AVX512_FP16:         {doc: "Half-precision arithmetic", implies: [AVX512BW]}

  AVX10_1:
    doc: The AVX-512 extensions that it implies, as one
    implies: [AVX512VL, AVX512DQ, AVX512CD, AVX512_IFMA, AVX512_VBMI, AVX512_VBMI2, AVX512_VNNI, AVX512_BITALG,
              AVX512_VPOPCNTDQ, AVX512_BF16, AVX512_FP16]
  AVX10_2:             {doc: "Bfloat16 arithmetic, 8-bit floats and saturating conversion", implies: [AVX10_1]}
