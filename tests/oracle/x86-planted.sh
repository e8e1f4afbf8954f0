#!/bin/bash
# The execution and descriptor oracles find each planted fault, and nothing else.
source tests/support/script.sh

# A pattern that explains nothing fails a run, as does a finding without a line.
cat >"$SCRATCH/planted.txt" <<'END'
NO_TIE_OR     | cpu:-use:$dst zydis:-use:$dst | planted
NO_STORE_OR   | cpu:-MayStore zydis:-MayStore | planted
NO_CARRY_ADC  | cpu:-use:CF zydis:-use:CF     | planted
NO_LOAD_AND   | cpu:-MayLoad zydis:-MayLoad   | planted
NO_ZERO_XOR   | cpu:-def:ZF zydis:-def:ZF     | planted
COMMUTING_SUB | cpu:+Commutable               | planted
NARROW_XOR    | cpu:stores-outside-its-extent cpu:loads-outside-its-extent | planted
COMMUTING_SUB | llvm:-Compare                 | LLVM counts a subtraction as a comparison.
END
echo 'TRUE_ADD_r | cpu:-MayStore zydis:-MayStore | no longer so' >"$SCRATCH/stale.txt"

for oracle in execution descriptors; do
    run=("$BUILD/oracle/$oracle" tests/oracle/x86/planted.yaml)
    exits 1 "${run[@]}"
    exits 0 "${run[@]}" "$SCRATCH/planted.txt"
    contains "$output" "9 forms"
    exits 1 "${run[@]}" "$SCRATCH/planted.txt" "$SCRATCH/stale.txt"
    contains "$output" "TRUE_ADD_r explains nothing"
done
