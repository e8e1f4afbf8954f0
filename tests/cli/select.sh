#!/bin/bash
# What query says of patterns, and when a target has a selector.
source tests/support/script.sh

tree='[i64.load, [add, [add, table, [shl, i, 3]], 16]]'
steps() { "$TBLGEN" query "$@" | sed 's/, at .*//'; }
same $'shifted_add3\n  SH3ADD %1, i, table\ni64_load_offset\n  LD out, %1, 16' "$(steps riscv --select "$tree")"
same $'i64_shl_imm\n  SLLI %2, i, 3\ni64_add\n  ADD %1, table, %2\ni64_load_offset\n  LD out, %1, 16' \
    "$(steps riscv --features G --select "$tree")"
same $'i64_load\n  MOV_r64_m64 out, [table + i * 8 + 16]' "$(steps x86 --select "$tree")"
contains "$("$TBLGEN" query riscv SH3ADD)" "shifted_add3: [i64.add, [i64.shl, a, 3], b]"

exits 1 "$TBLGEN" query riscv --features I --select '[f64.sqrt, a]'
contains "$output" "f64.sqrt cannot be selected with these features"
exits 2 "$TBLGEN" query riscv --select '[i64.add, a, b]' --flag MayLoad
exits 1 "$TBLGEN" query riscv --select '[i64.ad, a, b]'
contains "$output" "did you mean 'i64.add'?"
for constant in 0x100000005 -2147483649 '[const, 0x100000000]'; do
    exits 1 "$TBLGEN" query riscv --select "[i32.add, a, $constant]"
    contains "$output" "is not a constant of i32"
done
contains "$(steps riscv --select '[i32.add, a, 0xffffffff]')" 'ADDIW out, a, -1'
exits 1 "$TBLGEN" query riscv --select '[f64.add, a, 1.5]'
contains "$output" "1.5"
exits 1 "$TBLGEN" query riscv32 --select '[i32.add, a, b]'
contains "$output" "has no selection patterns"

# A constant for an operation is made before that sets the flags.
cat >"$SCRATCH/relu.yaml" <<'END'
format: 1
include: [x86/x86.yaml]
operators: {X_relu: {types: [i64], ins: [same], out: same}}
patterns: {X_relu: {match: [X_relu, a], emit: [{i64.gt_s: [c, a, 0]}, {i64.select: [out, c, a, 0]}]}}
END
exits 0 "$TBLGEN" query "$SCRATCH/relu.yaml" --select '[i64.X_relu, a]'
contains "$(awk '{ print $1 }' <<<"$output" | xargs)" 'XOR_r32_r32 TEST_r32_r32 MOV_r64_r64 CMOVNE_r64_r64'

# A target without the standard patterns may have types and operators of its own.
cat >"$SCRATCH/word.yaml" <<'END'
format: 1
include: [riscv32/riscv32.yaml]
drop: {value_types: ["i??", "f??"], operators: ["*"]}
value_types: {word: {bits: 32, class: GPR}}
operators: {plus: {types: [word], ins: [same, same], out: same}}
patterns: {X_plus: {match: [plus, a, b], emit: [{ADD: [out, a, b]}]}}
END
contains "$(steps "$SCRATCH/word.yaml" --select '[word.plus, a, b]')" 'ADD out, a, b'

# Without its patterns, a target may lose instructions that they need.
printf 'format: 1\ninclude: [aarch64/aarch64.yaml]\ndrop: {instructions: [FSQRT_d]}\n' >"$SCRATCH/less.yaml"
exits 1 "$TBLGEN" check "$SCRATCH/less.yaml"
contains "$output" FSQRT_d
echo 'options: {with_selector: 0}' >>"$SCRATCH/less.yaml"
exits 0 "$TBLGEN" check "$SCRATCH/less.yaml" --werror
