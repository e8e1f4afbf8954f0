// What a code buffer's features decide.
#include "item.h"

bool tg_code_allows(const tg_code *code, uint16_t requirement) {
    if (!code->features)
        return true;
    return tg_tables_unmet(&(tg_tables){.requirements = code->target_->requirements}, requirement, code->features) < 0;
}

RARE uint8_t tg_code_shift(const tg_code *code) {
    const uint16_t *pair = code->target_->alignments;
    while (!tg_code_allows(code, pair[0]))
        pair += 2;
    return (uint8_t)pair[1];
}

RARE unsigned tg_code_misaligned(const tg_code *code) {
    return code->target_->misaligned ? (1U << tg_code_shift(code)) - 1 : 0;
}
