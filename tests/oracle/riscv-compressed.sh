#!/bin/bash
# Every 16-bit word decodes, or is refused, as in LLVM.
set -euo pipefail

"$BUILD/oracle/compressed" tests/oracle/riscv-differences.txt
