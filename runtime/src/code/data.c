// Puts data, padding, constants and sections into a code buffer.
#include "item.h"

enum { WIDEST_CONSTANT = 64, MOST_ALIGNMENT = 1 << 30 };

static bool holds(tg_code *code, bool condition, tg_error error) {
    if (!condition)
        tg_code_fail(code, fault(error), TG_NO_OPCODE);
    return !code->error;
}

// Whatever else has entered the stream since the last data is an instruction. An assembler checks its own.
RARE void tg_code_pass_data(tg_code *code, size_t payload, size_t size) {
    uint32_t offset = stream_offset_of(code, code->count_);
    if (offset != code->data_end_ && !code->client_)
        holds(code, !(code->skew_ & tg_code_misaligned(code)), TG_ERROR_ALIGN);
    code->data_end_ = offset + (uint32_t)payload;
    code->skew_ = (uint8_t)(code->skew_ + size);
}

RARE void tg_put_bytes(tg_code *code, const void *bytes, size_t size) {
    tg_code_pass_data(code, size, size);
    tg_code_append(code, bytes, size);
}

RARE void tg_put_number(tg_code *code, int64_t value, unsigned size) {
    uint8_t bytes[8];
    if (!holds(code, size - 1 < 8 && fits_bytes(value, size, false), TG_ERROR_RANGE))
        return;
    put_in_order(bytes, (uint64_t)value, size, code->target_->big_endian);
    tg_put_bytes(code, bytes, size);
}

static Item *add_reference(tg_code *code, ItemKind kind, tg_label label, int64_t addend, uint32_t other,
                           unsigned size) {
    Item *item = tg_code_add(code, kind, size);
    if (item) {
        item->size = size;
        item->to.label = label.id_;
        item->to.addend = addend;
        item->to.other = other;
    }
    return item;
}

RARE void tg_code_put_sum(tg_code *code, tg_label label, int64_t addend, tg_label from, unsigned size) {
    tg_code_pass_data(code, size, size);
    if (holds(code, size - 1 < 8, TG_ERROR_RANGE) && holds(code, is_label(code, label.id_), TG_ERROR_LABEL))
        add_reference(code, ITEM_DATA, label, addend, from.id_, size);
}

RARE void tg_put_address(tg_code *code, tg_label label, unsigned size) {
    tg_code_put_sum(code, label, 0, (tg_label){0}, size);
}

RARE void tg_put_distance(tg_code *code, tg_label label, tg_label from, unsigned size) {
    holds(code, is_label(code, from.id_), TG_ERROR_LABEL);
    tg_code_put_sum(code, label, 0, from, size);
    if (!code->error)
        item_at(code, code->count_ - 1)->flags = DATA_SIGNED;
}

void tg_code_put_field(tg_code *code, uint32_t opcode, unsigned operand, tg_label label, int32_t addend,
                       unsigned from_end) {
    if (!is_label(code, label.id_) && !tg_code_check_label(code, label, opcode, (int)operand))
        return;
    // The item's payload is the field, which is in the stream already.
    Item *item = add_reference(code, ITEM_FIELD, label, (int64_t)addend - from_end, opcode, 0);
    if (!item)
        return;
    item->offset -= from_end;
    item->size = item->payload = 4;
    item->flags = DATA_SIGNED;
    item->operand = (uint8_t)operand;
}

static Item *add_pad(tg_code *code, ItemKind kind, int fill) {
    Item *item = tg_code_add(code, kind, 0);
    if (item && fill != TG_CODE_NO_OPS)
        item->detail = (uint8_t)fill;
    else if (item && item_at(code, code->section_)->part.flags & TG_SECTION_EXECUTE)
        item->flags = PAD_NO_OPS;
    return item;
}

RARE void tg_code_align(tg_code *code, size_t alignment, int fill, uint32_t most) {
    bool is_power = alignment - 1 < MOST_ALIGNMENT && !(alignment & (alignment - 1));
    tg_code_pass_data(code, 0, (0U - code->skew_) & (alignment - 1));
    Item *item = holds(code, is_power, TG_ERROR_ALIGN) ? add_pad(code, ITEM_ALIGN, fill) : NULL;
    if (!item)
        return;
    item->pad.alignment = (uint32_t)alignment;
    item->pad.most = most;
    for (Item *section = item_at(code, code->section_); alignment >> section->part.align_shift > 1;)
        section->part.align_shift++;
}

RARE void tg_align(tg_code *code, size_t alignment) {
    tg_code_align(code, alignment, TG_CODE_NO_OPS, UINT32_MAX);
}

RARE void tg_code_fill(tg_code *code, size_t size, int fill) {
    tg_code_pass_data(code, 0, size);
    Item *item = holds(code, size <= INT32_MAX, TG_ERROR_CAPACITY) ? add_pad(code, ITEM_FILL, fill) : NULL;
    if (item)
        item->size = (uint32_t)size;
}

RARE void tg_put_zeros(tg_code *code, size_t size) {
    tg_code_fill(code, size, 0);
}

RARE void tg_code_pad_to(tg_code *code, uint64_t address, int fill) {
    Item *item = add_pad(code, ITEM_ORIGIN, fill);
    if (item)
        item->pad.origin = address;
}

RARE tg_label tg_new_constant(tg_code *code, const void *bytes, size_t size) {
    tg_label label = tg_new_label(code);
    tg_code_pass_data(code, size, 0);
    // In a section of entries, such as an array of constructors, it would be taken for one of them.
    const Item *section = code->error ? NULL : item_at(code, code->section_);
    holds(code, section && section->part.type <= TG_SECTION_TYPE_PROGBITS && !(section->part.flags & TG_SECTION_MERGE),
          TG_ERROR_SECTION);
    Item *item = holds(code, size, TG_ERROR_RANGE) ? tg_code_add(code, ITEM_CONSTANT, size) : NULL;
    if (!item)
        return label;
    item->to.label = label.id_;
    __builtin_memcpy(code->bytes + item->offset, bytes, size);
    if (!code->first_constant_)
        code->first_constant_ = label.id_;
    return label;
}

RARE void tg_put_constants(tg_code *code) {
    for (uint32_t number = code->first_constant_, end = code->count_; number && number < end; number++) {
        const Item item = *item_at(code, number);
        if (item.kind != ITEM_CONSTANT)
            continue;
        uint32_t sizes = item.payload | WIDEST_CONSTANT;
        tg_code_align(code, sizes & (0 - sizes), 0, UINT32_MAX);
        tg_bind(code, (tg_label){item.to.label});
        // The bytes are copied from the stream, so that must not move meanwhile.
        if (tg_code_reserve(code, item.payload))
            tg_put_bytes(code, code->bytes + item.offset, item.payload);
    }
    // Instructions may follow.
    if (code->first_constant_ && !code->error && item_at(code, code->section_)->part.flags & TG_SECTION_EXECUTE)
        tg_code_align(code, (size_t)1 << tg_code_shift(code), 0, UINT32_MAX);
    code->first_constant_ = 0;
}

RARE void tg_start_section(tg_code *code, const tg_section *section) {
    tg_put_constants(code);
    tg_code_pass_data(code, 0, 0U - code->skew_);
    code->is_writable_ |= (section->flags & TG_SECTION_WRITE) != 0;
    Item *item = tg_code_add(code, ITEM_SECTION, 0);
    if (!item)
        return;
    item->section = code->section_ = code->count_ - 1;
    item->part.name = section->name;
    item->part.flags = section->flags;
    item->part.entry_size = section->entry_size;
    item->part.type = section->type;
    item->part.align_shift = section->flags & TG_SECTION_EXECUTE ? tg_code_shift(code) : 0;
}

RARE void tg_code_put_computed(tg_code *code, size_t size, bool varies) {
    Item *item = holds(code, size <= INT32_MAX, TG_ERROR_CAPACITY) ? tg_code_add(code, ITEM_COMPUTED, 0) : NULL;
    if (!item)
        return;
    item->size = (uint32_t)size;
    item->flags = varies ? COMPUTED_VARIES : 0;
}

RARE void tg_code_equate(tg_code *code, tg_label label, tg_label other, int64_t distance) {
    tg_bind(code, label);
    if (!tg_code_check_label(code, other, TG_NO_OPCODE, TG_NO_OPERAND))
        return;
    Item *item = item_at(code, label.id_);
    *item = *item_at(code, other.id_);
    item->label.addend += (uint64_t)distance;
}

RARE uint64_t tg_code_address(const tg_code *code, uint32_t label) {
    return address_of(code, item_at(code, label));
}
