#!/bin/bash
# Every x86 descriptor agrees with Zydis, or with LLVM where Zydis does not know the form.
set -euo pipefail

"$BUILD/oracle/descriptors" defs/x86/x86.yaml tests/oracle/x86-differences-*.txt
