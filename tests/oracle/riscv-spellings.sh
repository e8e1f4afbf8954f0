#!/bin/bash
# The aliases and other spellings of RISC-V instructions give the bytes of llvm-mc.
set -euo pipefail

grep -v '^#' tests/oracle/riscv-spellings.s >"$SCRATCH/lines"
cd "$SCRATCH"
"$TBLGEN" asm riscv --json lines | sed -E 's/.*"bytes":"([^"]*)".*/\1/' >ours
{ echo .option exact && cat lines; } |
    llvm-mc-22 -triple=riscv64 -mattr=+rva23u64,+zifencei,+zfh,+zbc -show-encoding |
    sed -nE '/encoding:/ { s/.*\[(.*)\]/\1/; s/0x//g; s/,/ /g; p }' >theirs
diff <(paste lines ours) <(paste lines theirs)
echo "$(wc -l <lines) spellings agree."
