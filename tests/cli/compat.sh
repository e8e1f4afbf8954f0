#!/bin/bash
# The frozen definitions, lock file and program of each released format still build and pass.
source tests/support/script.sh

for release in tests/compat/*/; do
    out=$SCRATCH/$(basename "$release")
    mkdir "$out" && cp "$release/sample.lock" "$out"
    "$TBLGEN" gen "$release/sample.yaml" -o "$out" --lock "$out/sample.lock" --werror
    cmp "$release/sample.lock" "$out/sample.lock"
    # shellcheck disable=SC2086 # each may be several words
    $CC $CFLAGS $LDFLAGS -std=c11 -Wall -Wextra -Werror -Iruntime/include -I"$out" -o "$out/program" \
        "$release/program.c" "$out"/*.c "$BUILD/libtblgen.a"
    "$out/program"
done
