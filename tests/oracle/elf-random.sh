#!/bin/bash
# Random programs go through `asm --elf` and llvm-mc, and lld links both objects to the same bytes and symbols.
# SEEDS is their number for each target, and SEED the first one's seed.
source tests/support/script.sh
generator=$PWD/tests/oracle/elf/random.awk
cd "$SCRATCH"

echo 'SECTIONS { . = 0x10000; .text : { *(SORT(.text*)) } .data : { *(SORT(.rodata*)) *(SORT(.data*)) }
    .bss : { *(SORT(.bss*)) } outside = ALIGN(0x100); }' >layout.ld

# link NAME: makes NAME.linked from NAME.o, with the bytes and then the symbols.
link() {
    ld.lld-22 --no-relax -e 0 -T layout.ld -o "$1" "$1.o"
    { readelf -x .text -x .data "$1" 2>&1 | sed -n '/^  0x/p'; llvm-nm-22 "$1" | sed -n '/ l[0-9]/p'; } >"$1.linked"
}

# compare TARGET WORD PLAIN NEAR FAR LLVM-OPTION...
compare() {
    local seed
    for ((seed = ${SEED:-1}; seed < ${SEED:-1} + ${SEEDS:-25}; seed++)); do
        awk -v seed=$seed -v word="$2" -v plain="$3" -v near="$4" -v far="$5" -f "$generator" >program.s
        "$TBLGEN" asm "$1" program.s --elf -o ours.o || fail "$1, seed $seed: refused"
        llvm-mc-22 "${@:6}" -filetype=obj -o theirs.o program.s
        link ours
        link theirs
        diff theirs.linked ours.linked || fail "$1, seed $seed: the linked files differ"
    done
    echo "$1: ${SEEDS:-25} programs agree"
}

compare x86 8 'ret|add rax, 1000|push rbx' 'jmp @|jne @|call @' \
    'jmp @|jb @|call @|lea rax, [rip + @ + 4]|cmp dword ptr [rip + @], 7|mov eax, dword ptr [@ + 8*rcx]' \
    -triple=x86_64 -x86-asm-syntax=intel
for target in riscv:8:riscv64 riscv32:4:riscv32; do
    IFS=: read -r name word triple <<<"$target"
    compare "$name" "$word" 'ret|addi a0, a1, 1000' 'j @|jal @' \
        'call @|tail @|lla a0, @ + 4|lw a0, @|lui a0, %hi(@); addi a0, a0, %lo(@)' -triple="$triple"
done
compare aarch64 8 'ret|add x0, x1, #1000' 'b @|b.ne @|cbz x0, @|tbz w1, #3, @' \
    'bl @|adr x0, @ + 4|ldr w0, @|adrp x0, @; add x0, x0, :lo12:@' -triple=aarch64
