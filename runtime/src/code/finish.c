// Writes a buffer's finished code over its stream.
#include "trial.h"

// Bytes that no no-op fills come first. They must be fewer than an instruction's alignment, and so follow data.
RARE static int write_pad(const tg_code *code, const Item *item, uint8_t *out) {
    uint32_t size = item->size;
    const uint8_t *no_op = code->target_->padding, *shortest = no_op;
    __builtin_memset(out, item->kind == ITEM_SECTION ? 0 : item->detail, size);
    if (!(item->flags & PAD_NO_OPS) || !size)
        return (int)size;
    if (!*no_op)
        return fault(TG_ERROR_PADDING);
    while (shortest[1 + *shortest])
        shortest += 1 + *shortest;
    if (size % *shortest >> code->target_->alignments[1])
        return fault(TG_ERROR_PADDING);
    for (uint32_t done = size % *shortest; done < size; done += *no_op) {
        while (*no_op > size - done)
            no_op += 1 + *no_op;
        __builtin_memcpy(out + done, no_op + 1, *no_op);
    }
    return (int)size;
}

// `code` has the stream at its bytes. Returns the item's size or an error.
static int write_slowly(const tg_code *code, uint32_t number, uint8_t *out, tg_inst *inst) {
    const Item *item = item_at(code, number);
    uint64_t address = code->address_ + start_of(code, number);
    switch (item->kind) {
    case ITEM_CONSTANT:
        return 0;
    case ITEM_ORIGIN:
        if (address + item->size - (code->is_object_ ? section_start(code, item->section) : 0) != item->pad.origin)
            return fault(TG_ERROR_RANGE);
        // fall through
    case ITEM_FILL:
    case ITEM_SECTION:
    case ITEM_ALIGN:
        return write_pad(code, item, out);
    case ITEM_COMPUTED:
        return code->client_->compute(code->client_->context, number, address, least_size(code, item), out, item->size);
    default: {
        Trial trial;
        int size = tg_code_try(&trial, code, number, inst);
        if (size == (int)item->size)
            __builtin_memcpy(out, trial.written.bytes, item->size);
        return size;
    }
    }
}

static __attribute__((noinline)) void write_item(tg_code *code, const Item *item, uint8_t *out) {
    tg_inst inst;
    inst.opcode = TG_NO_OPCODE;
    int result = write_slowly(code, number_of(code, item), out, &inst);
    if (result >= 0 && (uint32_t)result != item->size)
        result = fault(TG_ERROR_UNSETTLED);
    tg_code_is_fine(code, result, inst.opcode);
    if (code->client_)
        code->client_->report(code->client_->context, number_of(code, item), result,
                              item->kind == ITEM_CHOICE ? &inst : NULL);
}

// Returns whether the item is a branch whose plain case could be written.
static bool write_plain(const tg_code *code, const Item *item, uint8_t *out) {
    if (item->kind != ITEM_BRANCH || !item->flags)
        return false;
    const tg_code_case *plain = item->branch.cases + (item->flags - 1);
    return write_case(code->target_, plain, item->branch.operands, distance_of(code, item, false), out);
}

static void close_buffer(tg_code *code) {
    code->finished_ = true;
    code->limit_ = 0;
}

// An item that has the size of its payload is written over that, and moves with the bytes round it.
void tg_code_write(tg_code *code, size_t start, size_t lead, uint32_t end) {
    uint8_t *memory = code->bytes, *out = memory + start;
    uint32_t done = 0, last = stream_offset_of(code, end);
    if (lead)
        code->bytes = __builtin_memmove(memory + lead, memory, last);
    for (const Item *item = item_at(code, 1), *final = item_at(code, end - 1); item >= final; item--) {
        if (item->kind <= ITEM_LINK)
            continue;
        uint8_t *place = code->bytes + item->offset;
        if (item->size != item->payload) {
            __builtin_memmove(out, code->bytes + done, item->offset - done);
            place = out + (item->offset - done);
            out = place + item->size;
            done = item->offset + item->payload;
        }
        if (!write_plain(code, item, place))
            write_item(code, item, place);
    }
    __builtin_memmove(out, code->bytes + done, last - done);
    code->bytes = memory;
    close_buffer(code);
}

// Code whose items are in their places needs no layout, if each branch reaches in its first case. Returns whether that
// was so.
static bool write_in_place(const tg_code *code) {
    const tg_code_target *target = code->target_;
    uint8_t *bytes = code->bytes;
    const Item *first = item_at(code, 0);
    for (const Item *item = item_at(code, code->count_ - 1); item < first; item++) {
        if (item->kind == ITEM_LABEL)
            continue;
        const Item *label = label_of(code, item);
        uint64_t to = label->label.addend + label->offset;
        if (TG_UNLIKELY(label->flags != LABEL_BOUND)) {
            if (!(label->flags & LABEL_ABSOLUTE))
                return false;
            to = label->label.addend - code->address_;
        }
        if (!write_case(target, item->branch.cases, item->branch.operands, (int64_t)(to - item->offset),
                        bytes + item->offset))
            return false;
    }
    return true;
}

RARE static void check_end(tg_code *code, uint64_t address) {
    uint64_t end = UINT64_C(1) << code->target_->address_bits;
    if (address > end || (uint64_t)code->size_ > end - address)
        tg_code_fail(code, fault(TG_ERROR_RANGE), TG_NO_OPCODE);
}

// Code that runs where it lies is laid out again if its memory has to move.
static int finish(tg_code *code, const uint64_t *address) {
    if (code->first_constant_)
        tg_put_constants(code);
    if (code->skew_)
        tg_code_pass_data(code, 0, 0);
    while (!code->error && !code->finished_) {
        code->address_ = address ? *address : (uintptr_t)code->bytes;
        if (is_in_place(code) && write_in_place(code)) {
            code->size_ = (int)(code->at_ - code->bytes);
            close_buffer(code);
            break;
        }
        code->size_ = tg_code_lay_out(code);
        size_t lead = lead_of(code, code->count_);
        if (tg_code_is_fine(code, code->size_, TG_NO_OPCODE) && tg_code_reserve(code, lead) &&
            (address || code->address_ == (uintptr_t)code->bytes))
            tg_code_write(code, 0, lead, code->count_);
    }
    if (code->target_->address_bits < 64 && !code->client_)
        check_end(code, address ? *address : 0);
    // Finished code cannot be moved to another address, or taken out of an object file.
    if (!code->error && (code->is_object_ || (address && *address != code->address_)))
        tg_code_fail(code, fault(TG_ERROR_FINISHED), TG_NO_OPCODE);
    return code->error ? code->error : code->size_;
}

int tg_finish(tg_code *code) {
    return finish(code, NULL);
}

// An assembler takes any address, as it takes data between instructions.
int tg_finish_at(tg_code *code, uint64_t address) {
    if (address & tg_code_misaligned(code) && !code->client_)
        tg_code_fail(code, fault(TG_ERROR_ALIGN), TG_NO_OPCODE);
    return finish(code, &address);
}
