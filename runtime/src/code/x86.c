// Puts an x86 instruction that a code buffer's emitter does not write by itself.
#include <tblgen/internal/x86_code.h>

bool tg_x86_put_any(tg_code *code, uint32_t opcode, uint64_t packed_form, uint64_t packed_parts, tg_x86_mem mem,
                    uint64_t immediate) {
    if (!tg_code_has_room(code))
        return false;
    int length = tg_x86_write(code->at_, TG_CODE_ROOM, packed_form, packed_parts, mem, immediate);
    tg_code_advance(code, length, opcode);
    return length > 0;
}
