#!/bin/bash
# Times the generator on LLVM's x86 descriptors beside llvm-tblgen, on ten times as many, and on the shipped x86.
set -euo pipefail
source tests/bench/timing.bash

# Each run writes into an empty folder, so that none is spared its output.
generate() {
    # shellcheck disable=SC2016 # The inner shell expands these.
    best_of "$1" bash -c 'rm -rf "$1" && exec "$TBLGEN" gen "$0" -o "$1"' "$2" "$SCRATCH/out"
}

"$BUILD/tblgen-import" x86_64 >"$SCRATCH/flat.yaml"
awk -f tests/bench/flat_to_td.awk "$SCRATCH/flat.yaml" >"$SCRATCH/flat.td"
awk '/^[a-z]/ { repeat = /^instructions:/ }
     { print }
     repeat && /^  / { for (i = 1; i < 10; i++) { copy = $0; sub(/:/, "_copy" i ":", copy); print copy } }' \
    "$SCRATCH/flat.yaml" >"$SCRATCH/tenfold.yaml"
echo 'add rax, rbx' >"$SCRATCH/line.s"

read -r llvm llvm_memory < <(best_of 3 llvm-tblgen-22 -gen-instr-info -I "$(llvm-config-22 --includedir)" \
    "$SCRATCH/flat.td" -o "$SCRATCH/flat.inc")
read -r flat flat_memory < <(generate 9 "$SCRATCH/flat.yaml")
read -r tenfold tenfold_memory < <(generate 3 "$SCRATCH/tenfold.yaml")

printf '\n%-54s %8s %8s  %s\n' "$(grep -c ': Row' "$SCRATCH/flat.td") flat descriptors" "" ratio goal
ratio_row "llvm-tblgen -gen-instr-info, CPU s" "$llvm" "$llvm"
ratio_row "llvm-tblgen -gen-instr-info, MiB" "$llvm_memory" "$llvm_memory"
ratio_row "tblgen gen, CPU s" "$flat" "$llvm" 0.08333
ratio_row "tblgen gen, MiB" "$flat_memory" "$llvm_memory" 0.25
ratio_row "Ten times as many, CPU s, against those" "$tenfold" "$flat" 12
ratio_row "Ten times as many, MiB, against those" "$tenfold_memory" "$flat_memory" 12

read -r gen _ < <(generate 5 x86)
read -r query _ < <(best_of 5 "$TBLGEN" query x86 ADD_r64_r64)
read -r asm _ < <(best_of 5 "$TBLGEN" asm x86 "$SCRATCH/line.s")

printf '\n%-54s %8s %8s  %s\n' "The shipped x86 definitions" "CPU s" ratio goal
ratio_row "gen, against llvm-tblgen above" "$gen" "$llvm" 0.25
ratio_row "query of one instruction, against gen" "$query" "$gen" 0.5
ratio_row "asm of one line, against gen" "$asm" "$gen" 0.5
