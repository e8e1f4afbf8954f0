#!/bin/bash
# Every x86 opcode gives the bytes of llvm-mc, through the generic and the typed entry.
set -euo pipefail

"$BUILD/oracle/encodings" defs/x86/x86.yaml tests/oracle/x86-differences-*.txt
