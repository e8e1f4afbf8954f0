#!/bin/bash
# The printed text of every NVPTX instruction assembles with NVIDIA's ptxas.
set -euo pipefail

"$BUILD/oracle/print_nvptx" >"$SCRATCH/all.ptx"
if ! command -v ptxas >/dev/null; then
    echo "SKIPPED: ptxas is not installed (it comes with CUDA), so the NVPTX text was printed but not assembled."
    exit 0
fi
ptxas --gpu-name sm_90 --opt-level 0 --warning-as-error "$SCRATCH/all.ptx" -o "$SCRATCH/all.cubin"
echo "ptxas accepts $(grep -c ' // ' "$SCRATCH/all.ptx") lines for $("$TBLGEN" query nvptx --json | wc -l) instructions."
