#!/bin/bash
# Lists all of a shipped target that programs and definitions can name, one thing a line and without any number.
# Usage: shipped-names.sh TBLGEN TARGET FOLDER, where FOLDER is room to work in.
set -euo pipefail
export LC_ALL=C
tblgen=$1 target=$2 out=$3

"$tblgen" gen "$target" -o "$out" --prefix t
{
    (cd defs && find "$target" -name '*.yaml' | sed 's/^/file /')
    find "defs/$target" -name '*.yaml' -exec awk '
        /^[a-z]/ { section = $1 }
        section == "templates:" && /^  [A-Za-z]/ { print "template", substr($1, 1, index($1, ":") - 1) }' {} +
    sed -En 's/^(    |#define )T_((REG|SUBREG|CLASS|TYPE|VALUE|FEATURE|SCHED|CONVENTION|RELATION|TS)_\w+).*/constant \2/p
             s/^static inline \w+ t_(ts_\w+).*/accessor \1/p' "$out/t.h"
    [[ ! -e $out/t_select.h ]] || sed -En 's/^    T_((OP|VALUE_TYPE)_\w+).*/constant \1/p' "$out/t_select.h"
    # An instruction's line has the header of its typed emitter, and its operands in order.
    "$tblgen" query "$target" --json | awk -F '"' '
        FILENAME != "-" {
            if (sub(/^static inline int t_emit_/, "") && sub(/\(.*/, "")) {
                header[$0] = FILENAME
                gsub(/.*t_emit_|\.h$/, "", header[$0])
            }
            next
        }
        {
            line = $4 " " ($4 in header ? header[$4] : "-")
            for (i = 5; i < NF; i++)
                if ($i == "name")
                    line = line " " $(i + 2)
            print line
        }' "$out"/t*.h -
} | sort
