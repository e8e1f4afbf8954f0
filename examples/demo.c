// Queries and encodes instructions of two targets. `make demo` builds and runs it.
#include "rv.h"
#include "x86.h"

#include <stdio.h>
#include <string.h>

static void print_bytes(const char *text, const uint8_t *bytes, int length) {
    printf("%-51s", text);
    if (length < 0)
        printf(" refused: operand %d: %s", tg_error_operand(length), tg_strerror(length));
    for (int i = 0; i < length; i++)
        printf(" %02x", bytes[i]);
    putchar('\n');
}

int main(void) {
    const tg_desc *load = tg_desc_of(&rv_target, RV_LD);
    printf("%s has %d operands and %d bytes; MayLoad is %d and MayStore is %d\n", tg_name(&rv_target, RV_LD),
           load->num_operands, load->size, tg_has_flag(load, TG_MayLoad), tg_has_flag(load, TG_MayStore));

    tg_reg_list flags = tg_implicit_defs(&x86_target, tg_desc_of(&x86_target, X86_INC_r64));
    printf("INC_r64 also writes");
    for (size_t i = 0; i < flags.count; i++)
        printf(" %s", tg_name_of(&x86_target, TG_NAMES_REG, flags.regs[i]));
    printf("\n\n");

    uint8_t bytes[16];
    tg_inst inst = {RV_LD, 3, 0, {tg_op_reg(RV_REG_X10), tg_op_reg(RV_REG_X2), tg_op_imm(16)}};
    print_bytes("ld a0, 16(sp)", bytes, rv_encode(&inst, bytes, sizeof bytes));
    inst.operands[2] = tg_op_imm(2048);
    print_bytes("ld a0, 2048(sp)", bytes, rv_encode(&inst, bytes, sizeof bytes));

    const char *text = "vaddps zmm1 {k2}, zmm3, dword ptr [rax + 8]{1to16}";
    int result = x86_parse(&inst, text, strlen(text));
    print_bytes(text, bytes, result < 0 ? result : x86_encode(&inst, bytes, sizeof bytes));
    return result < 0;
}
