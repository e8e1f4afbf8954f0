// Writes any x86 instruction: with optional prefixes, REX2 or a rare kind of address, or near the end of a buffer.
#include <tblgen/internal/x86_write.h>

static uint8_t *put_if(uint8_t *at, unsigned condition, uint8_t byte) {
    *at = byte;
    return at + (condition != 0);
}

enum { REPEATS = TG_PREFIX_REP | TG_PREFIX_REPNE };

static uint8_t repeat_byte(const tg_x86_parts *parts) {
    return parts->prefixes & TG_PREFIX_REP ? 0xf3 : 0xf2;
}

// With ModRM outside map 0, a repeat prefix may make another instruction. It then stands where that one has it.
static bool repeats_last(const tg_x86_form *form) {
    return (form->mode & TG_X86_MODE_MODRM) && form->head[2];
}

// The order of prefixes has no meaning. This one is llvm-mc's.
static uint8_t *put_optional_prefixes(uint8_t *at, const tg_x86_form *form, const tg_x86_parts *parts) {
    unsigned code = (parts->mem.bits_ & TG_X86_MEM_SEGMENT) >> TG_X86_MEM_SEGMENT_SHIFT;
    uint8_t segment = code ? tg_x86_segment_prefix(code - 1) : 0;
    bool in_modrm = form->mode & TG_X86_MODE_MEMORY;
    bool narrow = (parts->mem.bits_ & TG_X86_MEM_ADDR32) || (form->rare & TG_X86_RARE_ADDR32) ||
                  (parts->prefixes & TG_PREFIX_ADDR32);
    at = put_if(at, segment && in_modrm, segment);
    if ((parts->prefixes & REPEATS) && !repeats_last(form))
        *at++ = repeat_byte(parts);
    at = put_if(at, narrow, 0x67);
    return put_if(at, segment && !in_modrm, segment);
}

static uint8_t *put_legacy_prefixes(uint8_t *at, const tg_x86_form *form, const tg_x86_parts *parts) {
    at = put_if(at, form->head[0] == 0x66 || (form->rare & TG_X86_RARE_66), 0x66);
    if (parts->prefixes) {
        at = put_if(at, parts->prefixes & TG_PREFIX_LOCK, 0xf0);
        at = put_if(at, parts->prefixes & TG_PREFIX_NOTRACK, 0x3e);
        if ((parts->prefixes & REPEATS) && repeats_last(form))
            *at++ = repeat_byte(parts);
    }
    at = put_if(at, form->head[0] > 0x66, form->head[0]);
    unsigned extension = tg_x86_extension(form->mode, parts, 32);
    if (extension < TG_X86_B4 && !(form->rare & TG_X86_RARE_REX2))
        return tg_x86_put_rex(at, form, form->mode, parts);
    at[0] = 0xd5;
    at[1] = (uint8_t)(extension | (form->head[1] & 8U) | (form->head[2] ? 0x80U : 0));
    return at + 2;
}

static bool can_name_high_bytes(const tg_x86_form *form, const tg_x86_parts *parts) {
    return !(form->mode & (TG_X86_MODE_VEX | TG_X86_MODE_EVEX)) && !(form->rare & TG_X86_RARE_REX2) && !form->head[1] &&
           !parts->bare_rex && !tg_x86_extension(form->mode, parts, 32);
}

int tg_x86_write(uint8_t *out, size_t capacity, uint64_t packed_form, uint64_t packed_parts, tg_x86_mem mem,
                 uint64_t immediate) {
    tg_x86_form form = tg_x86_unpack_form(packed_form);
    tg_x86_parts parts = {.fields = {(uint8_t)packed_parts, (uint8_t)(packed_parts >> 8), (uint8_t)(packed_parts >> 16),
                                     (uint8_t)(packed_parts >> 24), (uint8_t)(packed_parts >> 32)},
                          .prefixes = (uint8_t)(packed_parts >> 40),
                          .bare_rex = (uint8_t)(packed_parts >> 48),
                          .high_byte = (uint8_t)(packed_parts >> 56),
                          .mem = mem};
    if (parts.high_byte && !can_name_high_bytes(&form, &parts))
        return tg_make_error(TG_ERROR_CONFLICT, (int)parts.high_byte - 1);
    if (form.rare & TG_X86_RARE_SIB)
        parts.mem.bits_ = (mem.bits_ & ~UINT32_C(7)) | 4;

    uint8_t staged[32];
    uint8_t *at = staged;
    unsigned mode = form.mode | (unsigned)TG_X86_MODE_ANY | (unsigned)form.rare * TG_X86_MODE_ANY;
    if ((mem.bits_ & (TG_X86_MEM_SEGMENT | TG_X86_MEM_ADDR32)) || form.rare || parts.prefixes)
        at = put_optional_prefixes(at, &form, &parts);
    if (form.mode & TG_X86_MODE_EVEX)
        at = tg_x86_put_evex(at, &form, mode, &parts);
    else if (form.mode & TG_X86_MODE_VEX)
        at = tg_x86_put_vex(at, &form, mode, &parts);
    else
        at = put_legacy_prefixes(at, &form, &parts);
    at = tg_x86_put_immediate(tg_x86_put_body(at, &form, mode, &parts), immediate, form.immediate_size);

    size_t length = (size_t)(at - staged);
    if (length > TG_X86_MAX_LENGTH || length > capacity)
        return tg_make_error(length > TG_X86_MAX_LENGTH ? TG_ERROR_TOO_LONG : TG_ERROR_CAPACITY, TG_NO_OPERAND);
    __builtin_memcpy(out, staged, length);
    return (int)length;
}
