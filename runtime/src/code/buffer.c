// A code buffer's memory, and its first error.
#include "item.h"

enum { FIRST_CAPACITY = 4096, LARGEST = INT32_MAX };

RARE int tg_code_fail(tg_code *code, int error, uint32_t opcode) {
    if (!code->error) {
        code->error = error;
        code->error_opcode = opcode;
    }
    return code->error;
}

static void use_memory(tg_code *code, uint8_t *bytes, size_t capacity, size_t used) {
    size_t excess = ((uintptr_t)bytes + capacity) % _Alignof(Item), items = code->count_ * sizeof(Item);
    code->bytes = bytes;
    code->capacity = capacity;
    if (capacity < excess + TG_CODE_ROOM)
        return;
    size_t top = capacity > LARGEST ? LARGEST - ((uintptr_t)bytes + LARGEST) % _Alignof(Item) : capacity - excess;
    code->at_ = bytes + used;
    code->top_ = (Item *)(void *)(bytes + top);
    code->limit_ = (uintptr_t)code->top_ - items - TG_CODE_ROOM;
}

RARE static bool grow(tg_code *code, size_t size) {
    size_t used = (uintptr_t)code->at_ - (uintptr_t)code->bytes, items = code->count_ * sizeof(Item);
    size_t top = (uintptr_t)code->top_ - (uintptr_t)code->bytes;
    uint64_t needed = (uint64_t)used + items + size + 2 * TG_CODE_ROOM;
    if (!code->grow_ || size > LARGEST || needed > LARGEST)
        return false;
    size_t capacity = FIRST_CAPACITY;
    while (capacity < needed || capacity <= code->capacity)
        capacity *= 2;
    uint8_t *bytes = code->grow_(code->context_, code->bytes, code->capacity, capacity);
    if (!bytes)
        return false;
    use_memory(code, bytes, capacity, used);
    __builtin_memmove(code->top_ - code->count_, bytes + top - items, items);
    return true;
}

bool tg_code_reserve(tg_code *code, size_t size) {
    if (has_room(code, size) || (!code->error && !code->finished_ && grow(code, size)))
        return true;
    tg_code_fail(code, fault(code->finished_ ? TG_ERROR_FINISHED : TG_ERROR_CAPACITY), TG_NO_OPCODE);
    return false;
}

RARE Item *tg_code_add(tg_code *code, ItemKind kind, size_t payload) {
    if (!tg_code_reserve(code, (payload < LARGEST ? payload : LARGEST) + sizeof(Item)))
        return NULL;
    code->is_mixed_ |= kind != ITEM_LABEL && code->count_;
    Item *item = take_item(code);
    // Member by member, since code that is compiled for size clears a whole struct with a slow string instruction.
    item->offset = (uint32_t)(code->at_ - code->bytes);
    item->payload = (uint32_t)payload;
    item->size = item->shift = 0;
    item->section = code->section_;
    item->kind = (uint8_t)kind;
    item->flags = item->detail = item->operand = 0;
    item->label.addend = item->label.after = item->label.symbol = 0;
    code->at_ += payload;
    return item;
}

RARE void tg_code_append(tg_code *code, const void *bytes, size_t size) {
    if (!size || !tg_code_reserve(code, size))
        return;
    __builtin_memcpy(code->at_, bytes, size);
    code->at_ += size;
}

static void start(tg_code *code) {
    Item *text = tg_code_add(code, ITEM_SECTION, 0);
    if (!text) {
        code->limit_ = 0;
        return;
    }
    text->part.name = ".text";
    text->part.flags = TG_SECTION_ALLOC | TG_SECTION_EXECUTE;
    text->part.align_shift = (uint8_t)code->target_->alignments[1];
}

tg_code tg_code_in(const tg_code_target *target, void *memory, size_t capacity) {
    tg_code code = {.error_opcode = TG_NO_OPCODE, .target_ = target};
    use_memory(&code, memory, capacity, 0);
    start(&code);
    return code;
}

tg_code tg_code_growing(const tg_code_target *target, tg_grow *grow_memory, void *context) {
    tg_code code = {.error_opcode = TG_NO_OPCODE, .target_ = target, .grow_ = grow_memory, .context_ = context};
    start(&code);
    return code;
}
