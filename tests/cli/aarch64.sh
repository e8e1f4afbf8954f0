#!/bin/bash
# AArch64 without SVE and SME: its tables end early, build, and refuse what is left out. The bytes are llvm-mc's.
source tests/support/script.sh

exits 1 "$TBLGEN" asm aarch64 --features Armv8_9 <<<$'add z0.s, z1.s, z2.s\nsmstart\nldadd x0, x1, [x2]'
contains "$output" '1:1: error: the instruction needs the feature SVE'
contains "$output" '2:1: error: the instruction needs the feature SME'
lacks "$output" '3:1'
exits 0 "$TBLGEN" asm aarch64 --features Armv9_4 --json <<<'dupq z1.s, z2.s[3]'
contains "$output" '41 24 3c 05'

# A refused number is told what would fit.
while IFS='|' read -r text message; do
    exits 1 "$TBLGEN" asm aarch64 <<<"$text"
    contains "$output" "$message"
done <<'END'
add x0, x1, #4097|4097 is not a multiple of 4096 (-4095 to 4095, or 4096 times such a number)
cmp w0, #0x1000000|(-4095 to 4095, or 4096 times such a number)
and x0, x1, #5|5 is not a value of bitmask64 (One run of ones,
fcmla v1.4s, v2.4s, v3.4s, #45|45 is not a value of rotation (0, 90, 180 or 270)
ubfx x0, x1, #60, #8|67, which is not a value of bit_of64 (0..63)
END

cat >"$SCRATCH/main.c" <<'END'
#include "a64.h"

#include <stdio.h>
#include <string.h>

// Returns the opcode of a word that encodes again to itself, or -1.
static int opcode_of(const char *code) {
    tg_inst inst;
    uint8_t again[4];
    bool same = a64_decode(&inst, (const uint8_t *)code, 4) == 4 && a64_encode(&inst, again, 4) == 4 &&
                !memcmp(code, again, 4);
    return same ? (int)inst.opcode : -1;
}

int main(void) {
    printf("%d %d", opcode_of("\x20\x84\xa2\x4e") == A64_ADD_v4s, opcode_of("\xfd\x7b\xc1\xa8") == A64_LDP_x_post);
    printf(" %d %d", opcode_of("\x20\x00\xa2\x04"), opcode_of("\x20\x00\x82\x80")); // SVE's add, and SME's fmopa
    printf(" %d\n", A64_NUM_OPCODES < 3500);
}
END
"$TBLGEN" gen aarch64 --features Armv8_0 -o "$SCRATCH" --werror
# shellcheck disable=SC2086 # each may be several words
$CC $CFLAGS $LDFLAGS -O0 -g0 -std=c11 -Iruntime/include -o "$SCRATCH/main" "$SCRATCH"/main.c \
    "$SCRATCH"/a64_{descs,names,computed,encodings,fields,tree,encode,decode}.c "$BUILD/libtblgen.a"
same '1 1 -1 -1 1' "$("$SCRATCH/main")"
