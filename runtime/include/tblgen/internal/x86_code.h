// What the code buffer's x86 emitters call: their memory operand, which may be at a label, and their end. Internal.
#ifndef TBLGEN_INTERNAL_X86_CODE_H
#define TBLGEN_INTERNAL_X86_CODE_H

#include <tblgen/internal/code.h>
#include <tblgen/internal/x86_take.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct tg_x86_place {
    tg_x86_mem mem_;
    tg_label label_; // if there is one, the displacement counts from it
    // No bit of TG_X86_MEM_RARE is set. Compilers can fold this flag from where the place is made into the emitter's
    // test, which they cannot do with the bits.
    bool is_usual_;
} tg_x86_place;

TG_X86_INLINE tg_x86_place tg_x86_place_of(tg_x86_mem mem) {
    tg_x86_place place = {mem, {0}, !(mem.bits_ & TG_X86_MEM_RARE)};
    return place;
}

TG_X86_INLINE tg_x86_place tg_x86_place_from(unsigned base, unsigned index, unsigned scale, int64_t displacement) {
    tg_x86_place place = {{0, 0}, {0}, true};
    if (!tg_x86_usual_address_(&place.mem_, base, index, scale, displacement)) {
        // The value that stands for a register of another class may pass 16 bits, and must not wrap to a real one.
        place.mem_ = tg_x86_any_address_((tg_reg)(base < UINT16_MAX ? base : UINT16_MAX),
                                         (tg_reg)(index < UINT16_MAX ? index : UINT16_MAX), scale, displacement);
        place.is_usual_ = false;
    }
    return place;
}

static inline tg_x86_place tg_x86_place_at(tg_label label, int64_t offset) {
    // A zeroed label becomes one that no buffer has.
    tg_x86_place place = {tg_x86_any_address_(TG_X86_REG(TG_X86_IP64, 0), TG_NO_REG, 0, offset),
                          {label.id_ ? label.id_ : UINT32_MAX},
                          false};
    return place;
}

TG_X86_INLINE bool tg_x86_take_place(tg_x86_parts *parts, int operand, tg_x86_place place, uint32_t needs) {
    if (TG_X86_RARELY(!place.is_usual_ || (needs & ~(uint32_t)(TG_X86_NEEDS_LOW_REGISTERS | TG_X86_NEEDS_NO_DS)))) {
        parts->unusual = true;
        return tg_x86_take_memory(parts, operand, place.mem_, needs);
    }
    parts->mem = place.mem_;
    return true;
}

// As tg_x86_write, at the buffer's end. Returns false after a failure.
__attribute__((cold)) bool tg_x86_put_any(tg_code *code, uint32_t opcode, uint64_t packed_form, uint64_t packed_parts,
                                          tg_x86_mem mem, uint64_t immediate);

// The end of an emitter, whose operands were `taken` or not. `label` is that of its address, which is operand `operand`
// and starts `from_end` bytes before the end. Every way stores the buffer's end, so the next emitter need not load it.
TG_X86_INLINE void tg_x86_put_parts(tg_code *code, uint32_t opcode, uint64_t packed_form, bool taken,
                                    const tg_x86_parts *parts, uint32_t label, unsigned operand, unsigned from_end) {
    tg_x86_form form = tg_x86_unpack_form(packed_form);
    uint8_t *at;
    if (TG_X86_RARELY(!taken || form.rare || parts->prefixes || parts->unusual || tg_code_is_full(code))) {
        const tg_label target = {label};
        if (!taken)
            tg_code_fail(code, parts->error, opcode);
        else if (tg_x86_put_any(code, opcode, packed_form, tg_x86_pack_parts(parts), parts->mem,
                                tg_x86_immediates(parts)) &&
                 label)
            tg_code_put_field(code, opcode, operand, target, parts->mem.displacement_, from_end);
        at = code->at_;
    } else {
        at = tg_x86_put_usual(code->at_, &form, form.mode, parts);
        at = tg_x86_put_immediate(at, tg_x86_immediates(parts), form.immediate_size);
    }
    code->at_ = at;
}

#ifdef __cplusplus
}
#endif

#endif
