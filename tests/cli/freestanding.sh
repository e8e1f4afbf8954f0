#!/bin/bash
# The runtime and generated code need no C library and no writable data, and a program links only what it uses.
source tests/support/script.sh

# CFLAGS is left out: a sanitizer would add calls and data of its own.
read -ra cc <<<"$CC -std=c11 -O2 -ffreestanding -fno-stack-protector -fPIE -fdata-sections -I$PWD/runtime/include"
sources=("$PWD"/runtime/src/*.c "$PWD"/runtime/src/*/*.c)
cd "$SCRATCH"

# Compiles sources into the library $1.a.
library() {
    local name=$1 count=0 source
    shift
    for source; do
        "${cc[@]}" -c -o "$name-$((++count)).o" "$source"
    done
    ar qcs "$name.a" "$name"-*.o
}

# Prints the sections that are not empty and match $2, with their sizes.
sections() { size -A "$1" | awk -v pattern="$2" '$1 ~ pattern && $2 { print $1, $2 }'; }

library runtime "${sources[@]}"
[[ $(sections runtime.a '^\.text') ]] || fail "The runtime has no code."
sections runtime.a '^\.t?(data|bss)' | grep . && fail "The runtime has the writable or relocated data above."
ld -r --whole-archive runtime.a -o whole.o
nm --undefined-only --format=just-symbols whole.o | grep -vxE 'mem(cpy|move|set|cmp)|_GLOBAL_OFFSET_TABLE_' &&
    fail "The runtime needs the symbols above."

cat >mem.c <<'END'
#include <stddef.h>

void *memmove(void *to, const void *from, size_t size) {
    volatile char *out = to;
    for (size_t i = 0; i < size; i++) {
        size_t at = to < from ? i : size - 1 - i;
        out[at] = ((const char *)from)[at];
    }
    return to;
}

void *memcpy(void *to, const void *from, size_t size) { return memmove(to, from, size); }

void *memset(void *to, int byte, size_t size) {
    while (size--)
        ((volatile char *)to)[size] = (char)byte;
    return to;
}

int memcmp(const void *first, const void *second, size_t size) {
    const volatile unsigned char *one = first, *other = second;
    for (size_t i = 0; i < size; i++)
        if (one[i] != other[i])
            return one[i] - other[i];
    return 0;
}
END
"${cc[@]}" -c mem.c

# Links a program with no C library, whose entry returns the expression $1.
link() {
    printf '#include "t/t.h"\nlong entry(tg_inst *inst, uint8_t *code, char *text) { return %s; }\n' "$1" >main.c
    "${cc[@]}" -nostdlib -static -e entry -o program main.c mem.o t.a runtime.a
}

# Takes a shipped target, its features to keep, and the name and the mnemonic of one of its instructions.
check_target() {
    rm -rf t t.a t-*.o
    "$TBLGEN" gen "$1" --features "$2" --prefix t -o t
    library t t/*.c
    sections t.a '^\.t?(data|bss)' | grep -v '^\.data\.rel\.ro' && fail "$1 has the writable data above."
    # Pointers stand only in the few small structures that lead to the tables, so no row needs a relocation.
    [[ $(sections t.a '^\.data\.rel\.ro') ]] || fail "$1 has no such structure."
    sections t.a '^\.data\.rel\.ro' | awk '$2 > 256' | grep . && fail "$1 has pointers in the tables above."

    link 't_encode(inst, code, 16) + t_decode(inst, code, 16)'
    nm program | grep t_tables_ && fail "$1: encode and decode link the descriptors."
    link 't_encode_with(inst, code, 16, 0, 0) + t_decode_with(inst, code, 16, 0, 0) + t_patch(code, 16, 0, 0) +
          tg_check(&t_target, inst) + tg_desc_of(&t_target, inst->opcode)->size'
    grep -qaF -e "$3" -e "$4" program && fail "$1: names or text are linked without being used."
    link 'tg_find(&t_target, text)'
    grep -qaF "$3" program || fail "$1: the names are missing."
    grep -qaF "$4" program && fail "$1: the names link the text."
    link 't_print(inst, text, 64)'
    grep -qaF "$4" program || fail "$1: the text is missing."
    grep -qaF "$3" program && fail "$1: printing links the names."
    link 't_parse(inst, text, 64)'
}

check_target riscv I EBREAK ebreak
check_target x86 POPCNT POPCNT_r64_r64 popcnt
