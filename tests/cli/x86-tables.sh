#!/bin/bash
# The x86 tables of a subset, whose opcodes have gaps, how little the tables change for one more instruction, and
# the tables of unusual forms.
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

# The plain paths check nothing that their tables do not, so each of these forms must be taken rightly or left alone.
cat >"$SCRATCH/odd.yaml" <<'END'
format: 1
target: {name: odd, encoder: x86}
registers:
  R$(n): {for: {n: [0..15]}, family: gpr64, number: $(n)}
register_classes:
  R:    {members: [R0..R15]}
  Low:  {members: [R0..R7]}
  Gaps: {members: [R1..R15]}
operand_types:
  two_bits: {kind: imm, bits: 2}
  positive: {kind: imm, bits: 8, min: 1}
  small:    {kind: imm, bits: 31, signed: true}
  u8:       {kind: imm, bits: 8}
  rel8:     {kind: pcrel, bits: 8, signed: true}
  address:  {kind: mem, bits: 0}
instructions:
  TWO_BITS: {ins: {a: two_bits}, asm: "two $a", encoding: {opcode: 0x00, imm: a}}
  POSITIVE: {ins: {a: positive}, asm: "positive $a", encoding: {opcode: 0x01, imm: a}}
  SMALL:    {ins: {a: small}, asm: "small $a", encoding: {opcode: 0x02, imm: a}}
  WIDE:     {ins: {a: rel8}, asm: "wide $a", encoding: {opcode: 0x03, w: 1, imm: a}}
  LOW:      {ins: {a: Low, b: R}, asm: "low $a, $b", encoding: {opcode: 0x04, reg: a, rm: b}}
  GAPS:     {ins: {a: R, b: Gaps}, asm: "gaps $a, $b", encoding: {opcode: 0x05, reg: a, rm: b}}
  LATE_TIE: {outs: {a: R}, ins: {b: R, c: R}, tied: {c: a}, asm: "late $a, $b",
             encoding: {opcode: 0x06, reg: a, rm: b}}
  ALL:      {outs: {a: R}, ins: {b: R, c: address, d: u8}, tied: {b: a}, asm: "all $a, $c, $d", flags: [MayLoad],
             encoding: {opcode: 0x07, reg: a, rm: c, imm: d}}
END
"$TBLGEN" gen "$SCRATCH/odd.yaml" -o "$SCRATCH/odd"
cat >"$SCRATCH/odd.c" <<'END'
#include "odd.h"

#include <string.h>

// Input or room of under 15 bytes takes the rules.
static bool encodes_alike(const tg_inst *inst) {
    uint8_t plain[15] = {0}, by_rules[15] = {0};
    return odd_encode(inst, plain, 15) == odd_encode(inst, by_rules, 14) && !memcmp(plain, by_rules, 15);
}

int main(void) {
    unsigned seen = 0;
    for (unsigned number = 0; number < 17 * 8 * 256; number++) {
        uint8_t byte = (uint8_t)number, rex = (uint8_t)(0x40 + number / 2048);
        uint8_t code[16] = {rex, number / 256 % 8, byte, byte, byte, byte, byte, byte, byte};
        const uint8_t *start = code + (rex > 0x4f);
        tg_inst plain = {0}, by_rules = {0};
        int length = odd_decode(&plain, start, 15);
        if (length != odd_decode(&by_rules, start, 14))
            return 1;
        if (length < 0)
            continue;
        seen |= 1U << plain.opcode;
        if (plain.opcode != by_rules.opcode || !encodes_alike(&plain))
            return 2;
        for (unsigned i = 0; i < by_rules.num_operands; i++) {
            tg_operand *operand = &plain.operands[i], *wanted = &by_rules.operands[i];
            if (operand->kind != wanted->kind || operand->reg != wanted->reg ||
                (wanted->kind != TG_OPERAND_REG && operand->value != wanted->value))
                return 3;
            for (int step = -1; step <= 1; step += 2) {
                tg_inst other = by_rules;
                other.operands[i].reg = (tg_reg)(wanted->reg + step);
                other.operands[i].value += step;
                if (!encodes_alike(&other))
                    return 4;
            }
        }
    }
    return seen == 0xff ? 0 : 5;
}
END
"${cc[@]}" -Iruntime/include -I"$SCRATCH/odd" -o "$SCRATCH/program" "$SCRATCH/odd.c" "$SCRATCH"/odd/*.c \
    "$BUILD/libtblgen.a"
"$SCRATCH/program"
