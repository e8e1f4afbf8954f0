#!/bin/bash
# The tutorial quotes its files truly, and its commands print what it shows.
set -euo pipefail

page=$PWD/docs/tutorial.md
export TBLGEN_ROOT=$SCRATCH/root
mkdir "$TBLGEN_ROOT"
ln -s "$PWD/runtime" "$TBLGEN_ROOT/runtime"
ln -s "$BUILD" "$TBLGEN_ROOT/build"
cp examples/tutorial/{pico.yaml,sum.s,main.c} "$SCRATCH"
cd "$SCRATCH"

# Prints the lines of the page's blocks in one language.
blocks() { awk -v start="\`\`\`$1" '/^```/ { inside = $0 == start; next } inside' "$page"; }

# Fails if the page quotes, in language $1, a line that file $2 lacks.
quotes() { [[ $(blocks "$1") ]] && ! blocks "$1" | grep -vxFf "$2"; }
quotes yaml pico.yaml
quotes c main.c

# The commands run with this build's compiler and flags.
read -ra compiler <<<"$CC $CFLAGS $LDFLAGS"
# shellcheck disable=SC2317 # The page's commands call it.
cc() { command "${compiler[@]}" "$@"; }
PATH=$BUILD:$PATH
blocks console | sed -n 's/^\$ //p' | while read -r line; do
    echo "\$ $line"
    eval "$line" 2>&1 </dev/null || :
done >transcript
diff -u <(blocks console) transcript

# These words are worked out from the page's table.
[[ $(od -An -tx2 --endian=little sum.bin | xargs) == "2000 220a 2401 1008 1251 53fe 1602" ]]
