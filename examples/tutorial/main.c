// Encodes some Pico instructions, reads them back, and asks what they do.
#include "pico.h"
#include "pico_emit.h"

#include <stdio.h>

int main(void) {
    uint8_t code[4];
    tg_inst inst = {PICO_LOAD, 3, 0, {tg_op_reg(PICO_REG_R1), tg_op_reg(PICO_REG_R7), tg_op_imm(6)}};
    if (pico_encode(&inst, code, 2) < 0 || pico_emit_ADD(code + 2, 2, PICO_REG_R0, PICO_REG_R0, PICO_REG_R1) < 0)
        return 1;

    for (size_t at = 0; at < sizeof code;) {
        char text[64];
        int length = pico_decode(&inst, code + at, sizeof code - at);
        if (length < 0 || pico_print(&inst, text, sizeof text) < 0)
            return 1;
        bool loads = tg_has_flag(tg_desc_of(&pico_target, inst.opcode), TG_MayLoad);
        printf("%02x %02x  %s%s\n", code[at], code[at + 1], text, loads ? "  (reads memory)" : "");
        at += (size_t)length;
    }

    int error = pico_emit_LI(code, sizeof code, PICO_REG_R0, 256);
    printf("operand %d: %s\n", tg_error_operand(error), tg_strerror(error));
    return 0;
}
