// The scale of an 8-bit displacement under EVEX.
#include <tblgen/x86.h>

#define SCALES(name, at128, at256, at512) {at128, at256, at512},
static const uint8_t scales[TG_X86_NUM_TUPLES][3] = {TG_X86_TUPLES(SCALES)};

int tg_x86_disp8_scale(tg_x86_tuple kind, unsigned vector_bits) {
    bool is_length = vector_bits == 128 || vector_bits == 256 || vector_bits == 512;
    int scale = (unsigned)kind < TG_X86_NUM_TUPLES && is_length ? scales[kind][vector_bits / 256] : 0;
    return scale ? scale : tg_make_error(TG_ERROR_RANGE, TG_NO_OPERAND);
}
