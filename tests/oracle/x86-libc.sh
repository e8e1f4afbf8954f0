#!/bin/bash
# The code of the system's C and maths libraries decodes, and encodes again with the same meaning.
set -euo pipefail

for library in libc.so.6 libm.so.6; do
    echo "$library:"
    llvm-objcopy-22 -O binary -j .text "$($CC -print-file-name=$library)" "$SCRATCH/code"
    "$BUILD/oracle/reencode" <"$SCRATCH/code"
done
