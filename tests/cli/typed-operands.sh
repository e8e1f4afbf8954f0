#!/bin/bash
# The code buffer's emitters do not compile with an operand of the wrong kind, and their names meet none of the target's.
source tests/support/script.sh

read -ra cc <<<"$CC -std=c11 -Wall -Wextra -pedantic -Werror -fsyntax-only -Iruntime/include"
"$TBLGEN" gen x86 --features= -o "$SCRATCH/x86"
compile() {
    "${cc[@]}" -I"$SCRATCH/x86" -x c - <<<"#include \"x86_code_base.h\"
        void f(tg_code *code, tg_label label) { (void)label; $1; }"
}
compile 'x86_ADD_r64_i32(code, x86_rax, 161); x86_ADD_r64_r64(code, x86_rax, x86_rcx); x86_JMP(code, label)'
for slip in 'x86_ADD_r64_i32(code, x86_rax, x86_rcx)' 'x86_ADD_r64_r64(code, x86_rax, x86_ecx)' \
    'x86_ADD_r64_r64(code, x86_rax, X86_REG_RCX)' 'x86_JMP(code, 16)'; do
    exits 1 compile "$slip"
    contains "$output" incompatible
done

cat >"$SCRATCH/clash.yaml" <<'END'
format: 1
target: {name: clash, encoder: bits}
registers: {PUT: {number: 0}, ADD: {number: 1}, R2: {number: 2, asm: [r2, target]}}
register_classes: {GPR: {members: [PUT, ADD, R2]}}
instructions:
  $(n): {for: {n: [add, put, finish_elf, code_target, SUB]}, asm: "$(n) $r", ins: {r: GPR}, size: 1,
         encoding: {7..2: $(n.index), 1..0: r}}
END
for prefix in clash CLASH; do
    "$TBLGEN" gen "$SCRATCH/clash.yaml" --prefix $prefix -o "$SCRATCH/$prefix.out"
    "${cc[@]}" -I"$SCRATCH/$prefix.out" "$SCRATCH/$prefix.out"/*.c -x c - <<<"#include \"${prefix}_code.h\"
        void f(tg_code *code) { clash_add(code, clash_r2); clash_SUB(code, clash_as_GPR(CLASH_REG_PUT)); }"
done

# A class whose ids lie far apart has a wider C type. A register of another class is no base or index there either.
cat >"$SCRATCH/far.yaml" <<'END'
format: 1
target: {name: far, encoder: x86}
registers:
  RAX: {family: gpr64, number: 0}
  EAX: {family: gpr32, number: 0}
  RIP: {family: ip64, number: 0}
register_classes: {Base: {bits: 64, members: [RAX, RIP]}}
operand_types: {any: {kind: mem}}
instructions:
  TOUCH: {ins: {at: any}, asm: "touch $at", flags: [MayLoad], encoding: {map: 1, opcode: 0x18, reg: 0, rm: at}}
END
cat >"$SCRATCH/far.c" <<'END'
#include "far_code.h"

static tg_error touch(tg_x86_place place) {
    uint8_t memory[256];
    tg_code code = tg_code_in(&far_code_target, memory, sizeof memory);
    far_TOUCH(&code, place);
    return tg_error_code(tg_finish(&code));
}

int main(void) {
    far_reg_Base other = far_as_Base(FAR_REG_EAX);
    return touch(far_at(far_rax, 0)) != TG_OK || touch(far_at(other, 0)) != TG_ERROR_BASE ||
           touch(far_at_index(far_rax, other, 1, 0)) != TG_ERROR_INDEX;
}
END
"$TBLGEN" gen "$SCRATCH/far.yaml" -o "$SCRATCH/far.out"
read -ra link <<<"$CC -std=c11 $CFLAGS $LDFLAGS -Iruntime/include"
"${link[@]}" -I"$SCRATCH/far.out" -o "$SCRATCH/far" "$SCRATCH/far.c" "$SCRATCH"/far.out/*.c "$BUILD/libtblgen.a"
"$SCRATCH/far"
