#!/bin/bash
# The gen command: what it rewrites, removes and refuses, --check, --lock, --features and --depfile.
# shellcheck disable=SC2016 # the $ in quotes is for tblgen or Make
source tests/support/script.sh
runtime=$PWD/runtime/include
cp tests/compat/1/sample.yaml "$SCRATCH/base.yaml"
cd "$SCRATCH"

snapshot() { find "$@" -type f -printf '%p %T@ %s %i\n' | sort; }
with() { printf 'format: 1\ninclude: [base.yaml]\n%s\n' "$1" >root.yaml; }
opcode() { "$TBLGEN" query root.yaml "$@" --json | sed 's/.*"opcode":\([0-9]*\).*/\1/'; }

# A second run touches nothing, and a change to one concern leaves the others' files alone.
with ''
"$TBLGEN" gen root.yaml -o deep/out
before=$(snapshot deep)
"$TBLGEN" gen root.yaml -o deep/out
"$TBLGEN" gen root.yaml -o deep/out --check
same "$before" "$(snapshot deep)"
with 'sched_classes: {Slow: {latency: 9}}'
exits 1 "$TBLGEN" gen root.yaml -o deep/out --check
contains "$output" "'deep/out/sample_descs.c' is stale"
contains "$output" "gen root.yaml -o deep/out"
lacks "$output" "--check"
same "$before" "$(snapshot deep)"
"$TBLGEN" gen root.yaml -o deep/out
same "$(grep sample_encode.c <<<"$before")" "$(snapshot deep/out/sample_encode.c)"

# It removes its own outdated files, and neither a copy of one, nor another target's, nor the user's.
echo 'int mine;' >deep/out/sample_mine.c
cp deep/out/sample_emit_wide.h deep/out/kept.h
"$TBLGEN" gen root.yaml -o deep/out --prefix other
exits 1 "$TBLGEN" gen root.yaml -o deep/out --features= --check
contains "$output" "sample_emit_wide.h' is stale: it is no longer generated"
"$TBLGEN" gen root.yaml -o deep/out --features=
[[ ! -e deep/out/sample_emit_wide.h ]] || fail "an outdated file stayed"
ls deep/out/{sample_mine.c,kept.h,other_emit_wide.h} >/dev/null

# A failed run leaves the folder as it was: a fault in the input, a file in the way, a write that fails half-way.
echo '// my notes' >deep/out/sample_emit_wide.h
before=$(snapshot deep)
exits 1 "$TBLGEN" gen root.yaml -o deep/out
contains "$output" "sample_emit_wide.h' is in the way"
with 'instructions: {BAD: {flags: [Nonsense]}}'
exits 1 "$TBLGEN" gen root.yaml -o deep/out
exits 1 "$TBLGEN" gen root.yaml -o never/made
with ''
limited() { (ulimit -f 3 && "$TBLGEN" "$@"); }
exits 1 limited gen root.yaml -o deep/out --prefix third --lock third.lock
contains "$output" "File too large"
exits 1 limited gen root.yaml -o never/made
same "$before" "$(snapshot deep)"
[[ ! -e never && ! -e third.lock && -z $(find . -name '.tblgen*') ]] || fail "a failed run left something behind"
exits 1 "$TBLGEN" gen root.yaml -o never/made --depfile base.yaml
contains "$output" "'base.yaml' is in the way"
exits 1 "$TBLGEN" gen root.yaml -o never/made --lock twice --depfile ./twice
contains "$output" "uses that file for something else"
exits 1 "$TBLGEN" asm root.yaml /dev/null -o base.yaml
contains "$output" "this run reads that file"
exits 1 "$TBLGEN" gen root.yaml -o root.yaml/out
contains "$output" "Not a directory"
to_full_disk() { "$TBLGEN" "$@" >/dev/full; }
exits 1 to_full_disk query root.yaml
contains "$output" "No space left"

# Runs at once leave one run's files, whole. What a killed run left goes at the next.
mkdir race && touch race/.tblgen-staged-abcdef
for features in Wide '' Wide '' Wide ''; do "$TBLGEN" gen root.yaml -o race --features="$features" & done
wait
"$TBLGEN" gen root.yaml -o race --check 2>/dev/null || "$TBLGEN" gen root.yaml -o race --check --features=
[[ ! -e race/.tblgen-staged-abcdef ]] || fail "a staged file stayed"

# Nor does it stay beside the lock, the depfile or an assembled file.
mkdir locks deps objects && touch {locks,deps,objects}/.tblgen-staged-abcdef
"$TBLGEN" gen root.yaml -o race --lock locks/a.lock --depfile deps/a.d
"$TBLGEN" asm root.yaml /dev/null -o objects/a.bin
same '' "$(find . -name '.tblgen*')"

# Runs that extend one lock at once each keep their entry, under the number that their header has. Each run's output
# folder holds the depfile of another, and none waits for ever.
mkdir shared{0..5}
for round in 1 2 3; do
    runs=()
    for n in {0..5}; do
        printf 'format: 1\ninclude: [base.yaml]\ninstructions: {R%d_%d: {flags: [Pseudo]}}\n' "$round" "$n" >"$n.yaml"
        timeout 60 "$TBLGEN" gen "$n.yaml" -o "shared$n" --lock shared0/all.lock --depfile "shared$((5 - n))/d.d" &
        runs+=($!)
    done
    for run in "${runs[@]}"; do wait "$run"; done
    for n in {0..5}; do "$TBLGEN" gen "$n.yaml" -o "shared$n" --lock shared0/all.lock --check; done
done
same 18 "$(grep -c '^R[1-3]_' shared0/all.lock)"

# The output does not depend on the folder, the locale, or how the root file is named.
"$TBLGEN" gen root.yaml -o here
mkdir 'other place' && cp base.yaml root.yaml 'other place'
(cd / && LC_ALL=C.UTF-8 "$TBLGEN" gen "$SCRATCH/other place/root.yaml" -o "$SCRATCH/there")
diff -r here there

# A lock is created, gains new instructions at its end, keeps comments, and never gives a number out twice.
with 'instructions: {OLD: {flags: [Pseudo]}}'
exits 1 "$TBLGEN" gen root.yaml -o locked --lock ops.lock --check
[[ ! -e ops.lock ]] || fail "--check wrote the lock"
"$TBLGEN" gen root.yaml -o locked --lock ops.lock
old=$(opcode OLD)
printf '# mine' >>ops.lock
with 'instructions: {NEW.1: {flags: [Pseudo]}}'
exits 1 "$TBLGEN" gen root.yaml -o locked --lock ops.lock --check
contains "$output" "'ops.lock' is stale"
"$TBLGEN" gen root.yaml -o locked --lock ops.lock
same "$(printf 'OLD: %d\n# mine\n"NEW.1": %d' "$old" $((old + 1)))" "$(tail -n 3 ops.lock)"
contains "$(cat locked/sample.h)" "SAMPLE_NEW_1 = $((old + 1)),"
"$TBLGEN" gen root.yaml -o locked --lock ops.lock --check
echo '{"ADD": 100}' >flow.lock
"$TBLGEN" gen root.yaml -o locked --lock flow.lock
same 100 "$(opcode ADD --lock flow.lock)"
"$TBLGEN" gen root.yaml -o locked --lock flow.lock --check
printf 'ADD: 100\n---\n' >closed.lock
"$TBLGEN" gen root.yaml -o locked --lock closed.lock
same 100 "$(opcode ADD --lock closed.lock)"
printf '# mine\n---\nADD: 100\n' >opened.lock
"$TBLGEN" gen root.yaml -o locked --lock opened.lock
same '# mine' "$(head -n 1 opened.lock)"
printf 'ADD: 1\nSUB: 1\n' >merged.lock
exits 1 "$TBLGEN" gen root.yaml -o locked --lock merged.lock
contains "$output" "merged.lock:2:6: error: ADD and SUB both have opcode 1"

printf 'ADD: 1\n<<<<<<< HEAD\nSUB: 2\n=======\nNEG: 2\n>>>>>>> other\n' >conflict.lock
exits 1 "$TBLGEN" gen root.yaml -o locked --lock conflict.lock
contains "$output" "conflict.lock:2:1: error: this line marks a merge conflict"
lacks "$output" colon
for old_lock in 'ADD: 7\r\n' '# mine\r\nADD: 7' '{ADD: 7}\r\n'; do
    printf '%b' "$old_lock" >crlf.lock
    "$TBLGEN" gen root.yaml -o locked --lock crlf.lock
    same '' "$(grep -v $'\r$' crlf.lock || :)"
    same 7 "$(opcode ADD --lock crlf.lock)"
done

# A subset renumbers nothing.
same "$(opcode NEW.1)" "$(opcode NEW.1 --features=)"
exits 1 "$TBLGEN" gen root.yaml -o out --features Wdie
contains "$output" "did you mean 'Wide'"

# Make reads the depfile whatever the paths hold: it builds again when an input changes, and goes on when one is deleted.
plain_make() { env -u MAKEFLAGS make -s "$@"; }
mkdir 'odd $#' '100% (a) b' '(c'
for part in 'odd $#/part.yaml' '100% (a) b/part%.yaml' '(c/(d).yaml' define; do
    echo 'let: {}' >"$part"
    printf 'format: 1\ninclude: [base.yaml, "%s"]\n' "$part" >root.yaml
    printf 'made\\%%/sample.h:\n\t"%s" gen root.yaml -o made%% --depfile made.d && touch $@\n' "$TBLGEN" >Makefile
    echo '-include made.d' >>Makefile
    plain_make -B made%/sample.h
    plain_make -q made%/sample.h
    touch -d tomorrow "$part"
    exits 1 plain_make -q made%/sample.h
    rm "$part" && with ''
    plain_make made%/sample.h
done
cp root.yaml 'root(1)'
exits 1 "$TBLGEN" gen 'root(1)' -o never/made --depfile never.d
contains "$output" "a depfile cannot name 'root(1)'"

# Text stays text: no doc or name can break the C, and names that are keywords work.
cat >$'we*?\\ird\n.yaml' <<'YAML'
format: 1
target: {name: text, encoder: none}
ts_flags: {if: {bits: 0, doc: "??/"}}
registers: {int: {doc: "ends in \\ "}, "a\"b": {}}
register_classes: {while: {members: [int]}}
instructions:
  for: {doc: "*/ #error\n#error \u202e\r#error \\", outs: {default: while}, asm: "\"??/\\ */ $default"}
  "x??/y\\": {}
YAML
"$TBLGEN" gen we*.yaml -o text
# shellcheck disable=SC2086 # CC may be several words
$CC -std=c11 -Wall -Wextra -pedantic -Werror -fsyntax-only -I"$runtime" text/*.c
exits 1 "$TBLGEN" gen we*.yaml -o text --depfile text.d
contains "$output" "a depfile cannot name"

# One more instruction among 22,000 changes few lines, though its operands and registers are new.
big() {
    printf 'format: 1\ntarget: {name: big}\nregisters: {"R$(n)": {for: {n: 0..31}}}\n'
    printf 'register_classes: {"C$(n)": {for: {n: 0..31}, members: ["R$(n)"]}}\ninstructions:\n%s\n' "$1"
    printf '  I$(n): {for: {n: 1..22000}, asm: "i$(n) $a, $b", outs: {a: "C$(n %% 31)"}, ins: {b: "C$(n %% 29)"},\n'
    printf '          implicit_defs: ["R$(n %% 23)"]}\n'
}
big '' >big.yaml && "$TBLGEN" gen big.yaml -o big1
big '  NEW: {asm: "new $c", ins: {c: C31}, implicit_uses: [R31]}' >big.yaml && "$TBLGEN" gen big.yaml -o big2
changed=$(diff -r big1 big2 | grep -c '^[<>]' || :)
((changed > 0 && changed <= 50)) || fail "$changed lines changed"
