# shellcheck shell=bash
# Assertions for the test scripts.
set -euo pipefail

fail() {
    echo "${BASH_SOURCE[-1]}:${BASH_LINENO[-2]}: $*" >&2
    exit 1
}

# same EXPECTED ACTUAL
same() { diff -u <(printf '%s\n' "$1") <(printf '%s\n' "$2") >&2 || fail "the output differs"; }

# contains TEXT WORDS, and its opposite
contains() { [[ $1 == *"$2"* ]] || fail "'$2' is not in: ${1:0:2000}"; }
lacks() { [[ $1 != *"$2"* ]] || fail "'$2' is in: ${1:0:2000}"; }

# exits STATUS COMMAND...: leaves all that the command printed in $output.
exits() {
    local status=0
    output=$("${@:2}" 2>&1) || status=$?
    ((status == $1)) || fail "exit status $status, not $1, from ${*:2}: $output"
}
