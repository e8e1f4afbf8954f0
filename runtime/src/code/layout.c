// Settles the sizes of a buffer's items.
//
// Every item starts at its least size. A round gives each item its place, and then the size that its labels' places
// ask for. Real code settles in two or three rounds. But where each branch pushes another out of reach, a round may
// follow just one link of the chain. So after a few rounds each half of the items settles by itself, and then a link
// costs only its neighbours. If even that uses up a budget that is linear in the items, every item takes its longest
// form, which ends all chains.
//
// A part settles without a walk through the items after it: those from the cursor on are all off by the stretch.
#include "trial.h"

enum { WHOLE_ROUNDS = 3, FEWEST_TO_SPLIT = 8, WORK_PER_ITEM = 512, FREE_WORK = 1 << 22 };

typedef struct Layout {
    tg_code *code;
    uint64_t work_left;
    int64_t growth; // of the code over the stream, once all items are placed at one go
} Layout;

// Returns whether the size changed. An item that has no form at these addresses keeps its size. A branch that keeps
// shrinking loses its plain cases, since only a trial heeds least_size.
static bool resize(Item *item, int size) {
    if (size < 0 || (uint32_t)size == item->size || item->detail > MOST_SHRINKS)
        return false;
    if ((uint32_t)size < item->size)
        item->detail++;
    if (item->detail > FREE_SHRINKS && item->kind == ITEM_BRANCH)
        item->operand = 0;
    item->size = (uint32_t)size;
    return true;
}

// Sizes what depends on its own address alone, or on what only a client knows.
RARE static void size_in_place(const tg_code *code, uint32_t number, Item *item, uint32_t start, bool computes) {
    uint64_t address = code->address_ + start;
    if (item->kind == ITEM_SECTION) {
        item->size = (0 - (uint32_t)address) & ((1U << item->part.align_shift) - 1);
    } else if (item->kind == ITEM_ALIGN) {
        uint32_t size = (0 - (uint32_t)address) & (item->pad.alignment - 1);
        item->size = size <= item->pad.most ? size : 0;
    } else if (item->kind == ITEM_ORIGIN) {
        uint64_t size = item->pad.origin - address + (code->is_object_ ? section_start(code, item->section) : 0);
        item->size = size <= INT32_MAX ? (uint32_t)size : 0;
    } else if (computes && code->client_ && item->flags & COMPUTED_VARIES && item->operand < UINT8_MAX) {
        // Such a size has no upper bound, so its changes are counted.
        const tg_code_client *client = code->client_;
        if (resize(item, client->compute(client->context, number, address, least_size(code, item), NULL, 0)))
            item->operand++;
    }
}

// Moves the cursor from `first` to `end`. Returns whether any item moved.
static bool place(Layout *layout, uint32_t first, uint32_t end, bool computes) {
    tg_code *code = layout->code;
    for (; code->stretch_ && code->cursor_ > first; code->cursor_--)
        item_at(code, code->cursor_ - 1)->shift -= code->stretch_;
    int64_t shift = first ? item_at(code, first - 1)->shift : 0;
    uint32_t stretch = code->stretch_, moved = 0;
    for (Item *item = item_at(code, first), *last = item_at(code, end - 1); item >= last; item--) {
        if (item->kind != ITEM_LABEL) {
            if (item->kind >= ITEM_SECTION && item->kind <= ITEM_COMPUTED && number_of(code, item)) {
                code->cursor_ = number_of(code, item);
                code->stretch_ = stretch;
                size_in_place(code, code->cursor_, item, item->offset + (uint32_t)shift, computes);
            }
            shift += (int64_t)item->size - item->payload;
            moved |= ((uint32_t)shift - item->shift) ^ stretch;
            stretch = (uint32_t)shift - item->shift;
        }
        item->shift = (uint32_t)shift;
    }
    layout->growth = shift;
    code->cursor_ = end;
    code->stretch_ = end < code->count_ ? stretch : 0;
    return moved;
}

static __attribute__((noinline)) int measure(const tg_code *code, Item *item) {
    Trial trial;
    tg_inst inst;
    item->flags = 0;
    return tg_code_try(&trial, code, number_of(code, item), &inst);
}

// Gives a branch its first plain case that reaches. Returns that one's size, or 0 if only a trial can tell.
static inline unsigned take_plain_case(const tg_code *code, Item *item) {
    const Item *label = label_of(code, item);
    if (TG_UNLIKELY(label->flags != LABEL_BOUND || label->section != item->section) &&
        (!(label->flags & LABEL_ABSOLUTE) || code->is_object_))
        return 0;
    int64_t distance = distance_of(code, item, true);
    const tg_code_case *next = item->branch.cases;
    for (uint8_t number = 0; number++ < item->operand; next++) {
        if (distance >= next->min && distance <= next->max && !(distance & next->misaligned)) {
            item->flags = number;
            return next->least_size;
        }
    }
    return 0;
}

// Returns whether another round is needed.
static bool run_round(Layout *layout, uint32_t first, uint32_t end) {
    tg_code *code = layout->code;
    code->hurried_ |= layout->work_left < end - first;
    layout->work_left -= end - first;
    bool changed = !is_in_place(code) && place(layout, first, end, true) && code->client_;
    code->cursor_ = end;
    // The compiler can keep a copy in registers, since no store to an item changes it.
    const tg_code view = *code;
    unsigned plain_kind = view.hurried_ ? ITEM_LABEL : ITEM_BRANCH;
    for (Item *item = item_at(code, first), *last = item_at(code, end - 1); item >= last; item--) {
        if (item->kind < ITEM_BRANCH)
            continue;
        int size = item->kind == plain_kind ? (int)take_plain_case(&view, item) : 0;
        if (TG_UNLIKELY(!size))
            size = measure(code, item);
        if (TG_UNLIKELY((uint32_t)size != item->size))
            changed |= resize(item, size);
    }
    return changed;
}

static void settle(Layout *layout, uint32_t first, uint32_t end, unsigned whole_rounds) {
    for (unsigned round = 1; run_round(layout, first, end); round++) {
        if (round < whole_rounds || end - first < FEWEST_TO_SPLIT || layout->code->hurried_)
            continue;
        uint32_t middle = first + (end - first) / 2;
        settle(layout, first, middle, 1);
        settle(layout, middle, end, 1);
    }
}

int tg_code_lay_out(tg_code *code) {
    Layout layout = {code, FREE_WORK + (uint64_t)WORK_PER_ITEM * code->count_, 0};
    if (code->client_)
        place(&layout, 0, code->count_, false);
    settle(&layout, 0, code->count_, WHOLE_ROUNDS);
    int64_t size = code->at_ - code->bytes + layout.growth;
    return size <= INT32_MAX ? (int)size : fault(TG_ERROR_CAPACITY);
}
