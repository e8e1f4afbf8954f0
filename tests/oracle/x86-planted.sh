#!/bin/bash
# The execution oracle finds each planted fault, and nothing else.
set -euo pipefail

if "$BUILD/oracle/execution" tests/oracle/x86/planted.yaml >"$SCRATCH/findings"; then
    echo "The planted faults went unnoticed."
    exit 1
fi

# A line that explains nothing fails the run, as does a finding without a line.
cat >"$SCRATCH/expected.txt" <<'END'
NO_TIE_OR     | cpu:-use:$dst                  | planted
NO_STORE_OR   | cpu:-MayStore                  | planted
NO_CARRY_ADC  | cpu:-use:CF                    | planted
NO_LOAD_AND   | cpu:-MayLoad                   | planted
COMMUTING_SUB | cpu:+Commutable                | planted
NO_ZERO_XOR   | cpu:-def:ZF                    | planted
NARROW_XOR    | cpu:stores-outside-its-extent cpu:loads-outside-its-extent | planted
END
"$BUILD/oracle/execution" tests/oracle/x86/planted.yaml "$SCRATCH/expected.txt" | tee "$SCRATCH/explained"
grep -q '^7 opcodes with listed differences' "$SCRATCH/explained"

echo 'TRUE_ADD_r | cpu:-MayStore | stale' >>"$SCRATCH/expected.txt"
if "$BUILD/oracle/execution" tests/oracle/x86/planted.yaml "$SCRATCH/expected.txt" >"$SCRATCH/stale"; then
    echo "A stale entry went unnoticed."
    exit 1
fi
grep -q 'TRUE_ADD_r explains nothing' "$SCRATCH/stale"
