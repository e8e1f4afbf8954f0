#!/bin/bash
# What was frozen with each released format still works, and the shipped targets keep out of the users' names.
source tests/support/script.sh

for target in riscv riscv32 x86 aarch64 nvptx; do
    tests/compat/shipped-names.sh "$TBLGEN" "$target" "$SCRATCH/$target" >"$SCRATCH/$target.names"
    same '' "$(grep -E '^(template |constant [A-Z]+_)?[Xx]_' "$SCRATCH/$target.names" || :)"
    exits 1 "$TBLGEN" query "$target" 'x[._]*'
done
same '' "$(grep -rE '(^|[^A-Za-z0-9_.$)])([Xx]_|x\.)' defs || :)"

for release in tests/compat/*/; do
    out=$SCRATCH/$(basename "$release")
    mkdir -p "$out/commands" && find "$release" -name '*.lock' -exec cp {} "$out" \;
    for program in "$release"/*.c; do
        name=$(basename "$program" .c)
        "$TBLGEN" gen "$release/$name.yaml" -o "$out/$name" --lock "$out/$name.lock" --werror
        [[ ! -e $release/$name.lock ]] || cmp "$release/$name.lock" "$out/$name.lock"
        # shellcheck disable=SC2086 # each may be several words
        $CC $CFLAGS $LDFLAGS -std=c11 -Wall -Wextra -Werror -Iruntime/include -I"$out/$name" -o "$out/$name/program" \
            "$program" "$out/$name"/*.c "$BUILD/libtblgen.a"
        "$out/$name/program"
    done
    SCRATCH=$out/commands bash "$release/commands.sh"
    for names in "$release"/*.names; do
        same '' "$(LC_ALL=C comm -23 "$names" "$SCRATCH/${names##*/}" | head)"
    done
done

# A root of one's own that lists the first release's files needs none of the later files.
for own in 'riscv name: rv, encoder: bits, endian: little' 'x86 name: x86, encoder: x86' 'nvptx name: nvptx, encoder: none'; do
    target=${own%% *}
    {
        printf 'format: 1\ntarget: {%s}\ninclude:\n' "${own#* }"
        sed -n "\|/$target.yaml|d; s/^file /  - /p" "tests/compat/1/$target.names"
    } >"$SCRATCH/own-$target.yaml"
    exits 0 "$TBLGEN" check "$SCRATCH/own-$target.yaml"
done
exits 0 "$TBLGEN" asm "$SCRATCH/own-x86.yaml" --json <<<pushf
contains "$output" '"bytes":"9c"'

# A function that no frozen program calls could change unseen.
while read -r function; do
    grep -qw "$function" tests/compat/*/*.c || fail "no frozen program calls $function"
done < <(sed -En 's/^[a-zA-Z].*[ *](tg_\w*[a-z0-9])\(.*/\1/p' runtime/include/tblgen/*.h)

# So could a field of the definitions.
while read -r key; do
    grep -qw -- "$key" tests/compat/*/*.yaml || fail "no frozen definition has $key"
done < <(sed -En 's/^ +\[\w+\] = \{"(\w+)".*/\1/p' tblgen/expand/schema.c | sort -u)
