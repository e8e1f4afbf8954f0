# What the benchmark scripts share: timing a command, and a table row for a ratio.
# shellcheck shell=bash

# Runs a command $1 times, and prints its least CPU seconds and its peak memory in MiB. Prints nothing if it fails.
best_of() {
    local runs=$1 TIMEFORMAT='%U %S'
    shift
    : >"$SCRATCH/times"
    while ((runs--)); do
        if ! { time /usr/bin/time -f %M -o "$SCRATCH/memory" "$@" >"$SCRATCH/output" 2>&1; } 2>>"$SCRATCH/times"; then
            head -n 20 "$SCRATCH/output" >&2
            return 1
        fi
    done
    awk -v kib="$(<"$SCRATCH/memory")" 'NR == 1 || $1 + $2 < best { best = $1 + $2 } END { print best, kib / 1024 }' \
        "$SCRATCH/times"
}

# Takes a label, a figure, the figure to compare it with, and the highest ratio that meets the goal, if there is one.
ratio_row() {
    awk -v label="$1" -v figure="$2" -v base="$3" -v goal="${4:-0}" 'BEGIN {
        printf "  %-52s %8.3f %8.3f  %s\n", label, figure, figure / base,
            goal ? "at most " goal ": " (figure <= goal * base ? "met" : "MISSED") : ""
    }'
}
