#!/bin/bash
# The x86 tables of a subset, whose opcodes have gaps, and how little the tables change for one more instruction.
set -euo pipefail

read -ra cc <<<"$CC ${CFLAGS:-} -O0 ${LDFLAGS:-}"
"$TBLGEN" gen x86 --features SSE2,AMX_TILE -o "$SCRATCH/subset"
test -f "$SCRATCH/subset/x86_pages.c"
cat >"$SCRATCH/subset.c" <<'END'
#include "x86.h"

#include <string.h>

int main(void) {
    // addsd xmm1, qword ptr [rax + 8], and then vzeroupper
    static const uint8_t code[32] = {0xf2, 0x0f, 0x58, 0x48, 0x08, 0xc5, 0xf8, 0x77};
    uint8_t out[16];
    tg_inst inst;
    if (x86_decode(&inst, code, sizeof code) != 5 || inst.opcode != X86_ADDSD_xmm_m64)
        return 1;
    if (x86_encode(&inst, out, sizeof out) != 5 || memcmp(out, code, 5) != 0)
        return 2;
    for (inst.opcode = 0; inst.opcode < x86_target.num_opcodes + 100; inst.opcode++) {
        bool is_gap = !tg_desc_of(&x86_target, inst.opcode);
        if (is_gap != (tg_error_code(x86_encode(&inst, out, sizeof out)) == TG_ERROR_OPCODE) ||
            (is_gap && x86_info_of(inst.opcode)))
            return 3;
    }
    return tg_error_code(x86_decode(&inst, code + 5, sizeof code - 5)) == TG_ERROR_INVALID ? 0 : 4;
}
END
"${cc[@]}" -Iruntime/include -I"$SCRATCH/subset" -o "$SCRATCH/program" "$SCRATCH/subset.c" "$SCRATCH"/subset/*.c \
    "$BUILD/libtblgen.a"
"$SCRATCH/program"

# The numbers of virtual registers lie above every family, in a subset too, so that none is encoded as an address's.
sed '/RIP\|FS:/d' tests/compat/1/slice.yaml >"$SCRATCH/few.yaml"
"$TBLGEN" gen "$SCRATCH/few.yaml" --features= -o "$SCRATCH/few"
cat >"$SCRATCH/few.c" <<'END'
#include "slice.h"

int main(void) {
    uint8_t out[16];
    for (uint32_t reg = slice_target.num_regs; reg <= UINT16_MAX; reg++) {
        tg_inst add = {SLICE_ADD, 2, 0, {tg_op_mem((tg_reg)reg, TG_NO_REG, 1, 0), tg_op_reg(SLICE_REG_RAX)}};
        if (tg_error_code(slice_encode(&add, out, sizeof out)) != TG_ERROR_BASE)
            return 1;
    }
}
END
"${cc[@]}" -Iruntime/include -I"$SCRATCH/few" -o "$SCRATCH/program" "$SCRATCH/few.c" "$SCRATCH"/few/*.c "$BUILD/libtblgen.a"
"$SCRATCH/program"

# The new instruction comes first, so it moves every opcode, and its operands are of kinds that no other has.
cp -r defs/x86 "$SCRATCH/defs"
"$TBLGEN" gen "$SCRATCH/defs/x86.yaml" -o "$SCRATCH/before"
cat >"$SCRATCH/defs/first.yaml" <<'END'
instructions:
  FIRST: {outs: {a: VR64}, ins: {b: GR16, c: imm16}, asm: "first $a, $b, $c",
          encoding: {opcode: 0x06, reg: a, rm: b, imm: c}}
END
mv "$SCRATCH/defs/x86.yaml" "$SCRATCH/defs/rest.yaml"
printf 'format: 1\ninclude: [first.yaml, rest.yaml]\n' >"$SCRATCH/defs/x86.yaml"
"$TBLGEN" gen "$SCRATCH/defs/x86.yaml" -o "$SCRATCH/after"
for file in x86_{encode.c,decode.c,shapes.c,internal.h,emit_base.h}; do
    changed=$(diff "$SCRATCH/before/$file" "$SCRATCH/after/$file" | grep -c '^[<>]' || true)
    if ((changed == 0 || changed > 20)); then
        echo "$changed lines of $file changed" >&2
        exit 1
    fi
done
