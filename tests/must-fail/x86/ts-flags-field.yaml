# A field of ts_flags among the type bits.
format: 1
include: [base.inc.yaml]
ts_flags:
  Domain: {bits: 39..37}
# expect 5:18: error: Domain overlaps the x86 type bits
