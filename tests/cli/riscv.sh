#!/bin/bash
# What RISC-V's widths and features take and refuse. The bytes are llvm-mc's.
source tests/support/script.sh

# refuses_all TARGET FEATURES LINE...
refuses_all() {
    exits 1 "$TBLGEN" asm "$1" ${2:+--features "$2"} --json <<<"$(printf '%s\n' "${@:3}")"
    same $(($# - 2)) "$(grep -c '"error"' <<<"$output")"
}
refuses_all riscv32 '' 'ld a0, 0(a1)' 'addw a0, a1, a2' 'slli a0, a0, 40' 'c.srai a0, 32' 'fmv.x.d a0, fa0' 'ld a0, 0' \
    'amocas.d a1, a2, (a0)' 'li a0, 0x100000000' 'vluxei64.v v8, (a0), v16' 'cm.push {ra, s0-s10}, -64' \
    'cm.push {ra}, 16' 'cm.pop {ra, s0-s3}, 16' 'cm.mvsa01 s0, s0' 'cm.jalt 31' 'addi a0, a0, 0xfffffffffffff7ff'
refuses_all riscv '' 'c.jal 8' 'c.flw fa0, 0(a0)' 'zip a0, a1' 'rdcycleh a0' 'addi a0, a0, 0xfffffff0' 'cm.pop {ra, s0-s1}, 16'
# x8-x18 would have a0 to a7 in it. llvm-mc refuses these four too, and gives these bytes for the three below.
refuses_all riscv '' 'cm.push {x1, x8-x18}, -48' 'cm.pop {ra, s0-x18}, 48' 'cm.pop {ra, x8-s2}, 48' 'cm.push {x1, x8-x27}, -112'
for list in 'ra, s0-s2' 'ra, fp-s2' 'x1, x8 - x9, x18'; do
    contains "$("$TBLGEN" asm riscv <<<"cm.push {$list}, -48")" '76 b8'
done
refuses_all riscv32 E,Zce 'add a0, a1, a6' 'cm.push {ra, s0-s2}, -16' 'cm.mva01s s0, s2' 'c.fsdsp fa0, 0(sp)'

# Zcmp has the encodings of c.fsdsp, so the features say which is meant.
exits 0 "$TBLGEN" dis riscv32 --hex <<<'62 b8'
contains "$output" 'c.fsdsp fs8, 48(sp)'
exits 0 "$TBLGEN" dis riscv32 --hex --features I,D,Zce <<<'62 b8'
contains "$output" 'cm.push {ra, s0-s1}, -16'
exits 0 "$TBLGEN" check riscv32 --features I,F,C,Zcmp
exits 1 "$TBLGEN" check riscv32 --features Zcmp,C,D
contains "$output" 'no machine has D + C + Zcmp'
exits 1 "$TBLGEN" check riscv --features RVA23U64,Zcmt
echo '{format: 1, include: [riscv32/riscv32.yaml], amend: {features: {Zcmp: {excludes: [], excludes_together: []}}}}' \
    >"$SCRATCH/both.yaml"
exits 1 "$TBLGEN" check "$SCRATCH/both.yaml"
contains "$output" "under 'excludes'"

# Tables without F still name its registers, and those without vectors do not name theirs.
"$TBLGEN" gen riscv --features I -o "$SCRATCH/base"
contains "$(cat "$SCRATCH/base/rv.h")" RV_REG_F31
lacks "$(cat "$SCRATCH/base/rv.h")" RV_REG_V31

# Addresses wrap round at 32 bits, so all are within reach.
exits 0 "$TBLGEN" asm riscv32 --json --address 0x10 <<<$'.equ top, 0xfffffff0\n.equ middle, 0x80000000\nj top\ncall middle'
contains "$output" '"6f f0 1f fe"'
contains "$output" '"97 00 00 80 e7 80 c0 fe"'

# A pseudo's text can be assembled again, and a range leaves out a zero that is reserved.
exits 0 "$TBLGEN" asm riscv --json <<<'f: call f'
contains "$output" '"text":"call f"'
exits 1 "$TBLGEN" asm riscv <<<'c.addi4spn a0, sp, 1024'
contains "$output" '1024 is outside 4..1020'

# Without the compressed instructions, code is aligned to four bytes.
for variant in G:4 G,C:2; do
    "$TBLGEN" asm riscv --features "${variant%:*}" --elf -o "$SCRATCH/aligned.o" <<<$'nop\n.section .text.more, "ax"\nnop'
    same "${variant#*:} ${variant#*:}" "$(readelf -SW "$SCRATCH/aligned.o" | awk '/ \.text/ { print $NF }' | xargs)"
done

# An instruction of one's own needs the whole extension, as the templates' users expect, unless it names a part.
cat >"$SCRATCH/own.yaml" <<'END'
format: 1
include: [riscv32/riscv32.yaml]
instructions:
  X_WHOLE: {is: CBare, op: 0b00, funct3: 0b100, rest: 0b10000000000}
  X_PART:  {is: CBare, op: 0b00, funct3: 0b100, rest: 0b10000000001, provided_by: [Zca]}
END
exits 0 "$TBLGEN" query "$SCRATCH/own.yaml" --features Zca 'X_*'
contains "$output" X_PART
lacks "$output" X_WHOLE
