#!/bin/bash
# The example compiler's RISC-V code gives the interpreter's results under qemu-riscv64.
source tests/support/script.sh

exits 0 "$BUILD/examples/compiler" riscv 100
[[ $output =~ ^100\ functions\ agree:\ [1-9].*,\ [1-9].*,\ [1-9] ]] || fail "a pass did nothing: $output"
echo "$output"
