// How an unfinished code buffer is kept, and the steps that finish it.
//
// Most instructions are final when they are put, and go straight into a stream of bytes. Whatever depends on an address
// is an item: a record at the other end of the memory, and a payload in the stream that its final bytes will replace.
// Labels and sections are items too, so one walk through the items gives every place its address. Finishing first
// settles the items' sizes (layout.c), and then moves the bytes between them to their places (finish.c). A branch's
// payload has the size of its shortest form, so where all branches reach, nothing moves.
#ifndef CODE_ITEM_H
#define CODE_ITEM_H

#include <tblgen/internal/code.h>

// Has a function compiled for size.
#define RARE __attribute__((cold))

typedef enum ItemKind {
    ITEM_LABEL,
    // A relocation, added after the layout. `payload` is the item that needs it, `size` its leader's place, and `shift`
    // its own symbol.
    ITEM_LINK,
    ITEM_CONSTANT, // the payload waits to be copied
    ITEM_FILL,
    ITEM_DATA,
    ITEM_FIELD,
    // The size of those below can change.
    ITEM_SECTION,
    ITEM_ALIGN,
    ITEM_ORIGIN,
    ITEM_COMPUTED,
    ITEM_BRANCH,   // the payload is room for its first case
    ITEM_SEQUENCE, // the payload has the operands' values
    ITEM_CHOICE    // the payload has instructions
} ItemKind;

// The linker may give a global label another place. It is likely to do so for a loose one, which is a weak symbol or an
// indirect function.
enum { LABEL_BOUND = 1, LABEL_ABSOLUTE = 2, LABEL_GLOBAL = 4, LABEL_LOOSE = 8 };
enum { PAD_NO_OPS = 1, DATA_SIGNED = 1, COMPUTED_VARIES = 1 };

typedef struct tg_code_item {
    uint32_t offset, payload; // in the stream
    uint32_t size;            // in the finished code
    uint32_t shift;           // added to a later offset in the stream, modulo 2^32, it gives that in the code
    uint32_t section;         // an item
    uint8_t kind;
    uint8_t flags;   // the bits above; for a branch, the plain case that it took in the last round, from 1, or else 0
    uint8_t detail;  // a pad's byte; for any other item, how often its size has shrunk
    uint8_t operand; // a field's operand; how often a computed size has changed; a branch's count of plain cases
    union {
        struct {
            uint64_t addend;
            uint32_t after;  // the last item before it was bound
            uint32_t symbol; // in an object file, or 0
        } label;
        struct {
            const tg_code_case *cases; // from the first that takes its operands and the features
            int32_t label;             // in bytes from the top of the items, which is quicker than by number
            uint32_t operands;
        } branch;
        struct {
            uint32_t label, number;
        } sequence;
        struct {
            int64_t addend;
            uint32_t label;
            uint32_t other; // a field's opcode, a link's relocation, or the label that data counts from
        } to;
        // Of a choice whose relocation others follow. Its payload may be overwritten by the time that they are written.
        struct {
            uint32_t label;
            int32_t addend;
            tg_code_use use;
        } leader;
        struct {
            uint64_t origin;
            uint32_t alignment, most;
        } pad;
        struct {
            const char *name;
            uint16_t flags, entry_size, index;
            uint8_t type, align_shift;
        } part;
    };
} Item;

_Static_assert(sizeof(Item) == offsetof(Item, label.symbol) + sizeof(uint32_t), "the union is cleared as a label");

// Item 0 is the first section, so no label has that number.
static inline Item *item_at(const tg_code *code, uint32_t number) {
    return (Item *)(void *)((uint8_t *)code->top_ + (ptrdiff_t) ~(size_t)number * (ptrdiff_t)sizeof(Item));
}

static inline uint32_t number_of(const tg_code *code, const Item *item) {
    return (uint32_t)(code->top_ - 1 - item);
}

static inline Item *label_of(const tg_code *code, const Item *branch) {
    return (Item *)(void *)((uint8_t *)code->top_ + branch->branch.label);
}

static inline int fault(tg_error error) {
    return tg_make_error(error, TG_NO_OPERAND);
}

static inline __attribute__((always_inline)) bool is_label(const tg_code *code, uint32_t number) {
    return number < code->count_ && item_at(code, number)->kind == ITEM_LABEL;
}

// Whether every item stands in the code where it does in the stream. That holds before any layout, if the only items
// are labels and branches.
static inline bool is_in_place(const tg_code *code) {
    return !code->is_mixed_ && !code->cursor_;
}

// Where an item starts in the code. During the layout, the items from the cursor on have yet to move by the stretch.
static inline uint32_t shift_after(const tg_code *code, uint32_t number) {
    return item_at(code, number)->shift + (number >= code->cursor_ ? code->stretch_ : 0);
}

static inline uint32_t start_of(const tg_code *code, uint32_t number) {
    return number ? item_at(code, number)->offset + shift_after(code, number - 1) : 0;
}

// Where an item starts in the stream. Links have no place there, so the first of them stands for its end.
static inline uint32_t stream_offset_of(const tg_code *code, uint32_t number) {
    bool is_past = number == code->count_ || item_at(code, number)->kind == ITEM_LINK;
    return is_past ? (uint32_t)(code->at_ - code->bytes) : item_at(code, number)->offset;
}

static inline uint32_t section_start(const tg_code *code, uint32_t section) {
    return item_at(code, section)->offset + shift_after(code, section);
}

static inline uint64_t address_of(const tg_code *code, const Item *label) {
    if (label->flags & LABEL_ABSOLUTE)
        return label->label.addend;
    return code->address_ + (label->offset + shift_after(code, label->label.after)) + label->label.addend;
}

// Whether the distance from a section to a label is known without a linker.
static inline bool is_near(const tg_code *code, const Item *label, uint32_t section) {
    return code->is_object_ ? label->flags == LABEL_BOUND && label->section == section : label->flags & LABEL_BOUND;
}

// Sizes that only grow must settle. So an item that has shrunk a few times keeps its size if it can.
enum { FREE_SHRINKS = 8, MOST_SHRINKS = 64 };

// An item takes its shortest form of at least this size, or else its longest.
static inline uint32_t least_size(const tg_code *code, const Item *item) {
    return code->hurried_ ? UINT32_MAX : item->detail > FREE_SHRINKS ? item->size : 0;
}

static inline bool is_better(uint32_t size, uint32_t best, uint32_t least) {
    return best < least ? size > best : size >= least && size < best;
}

static inline void put_in_order(uint8_t *out, uint64_t value, unsigned size, bool big_endian) {
    for (unsigned byte = 0; byte < size; byte++, value >>= 8)
        out[big_endian ? size - 1 - byte : byte] = (uint8_t)value;
}

static inline bool fits_bytes(int64_t value, unsigned size, bool is_signed) {
    int64_t above = value >> (8 * size - 1);
    return above == 0 || above == -1 || (above == 1 && !is_signed);
}

static inline bool has_room(const tg_code *code, size_t size) {
    return (uintptr_t)code->at_ < code->limit_ && size < code->limit_ - (uintptr_t)code->at_;
}

// Adds an item, and makes room for its payload, which the caller then fills. Returns NULL after a failure.
Item *tg_code_add(tg_code *code, ItemKind kind, size_t payload);

// Adds bytes to the stream that are an instruction or a payload.
void tg_code_append(tg_code *code, const void *bytes, size_t size);

// Returns the place of a new item, for which there must be room.
static inline __attribute__((always_inline)) Item *take_item(tg_code *code) {
    code->count_++;
    code->limit_ -= sizeof(Item);
    return (Item *)(code->limit_ + TG_CODE_ROOM); // NOLINT(performance-no-int-to-ptr): it saves a multiplication
}

// Whether there is room for an item with a payload that is no longer than an instruction.
static inline bool has_item_room(const tg_code *code) {
    return (uintptr_t)code->at_ + sizeof(Item) + TG_CODE_ROOM < code->limit_;
}

// Whether the buffer's features meet one of the target's requirements.
bool tg_code_allows(const tg_code *code, uint16_t requirement);
// Returns log2 of an instruction's alignment, under the buffer's features.
uint8_t tg_code_shift(const tg_code *code);

// Comes before any data, which takes `payload` bytes of the stream and `size` bytes of the code, and before finishing.
// Fails if the data before it left an instruction misaligned. So an emitter need not ask where it stands.
void tg_code_pass_data(tg_code *code, size_t payload, size_t size);

// Returns false after a failure.
bool tg_code_check_label(tg_code *code, tg_label label, uint32_t opcode, int operand);

// Settles the sizes of all items. Returns the size of the code, or an error.
int tg_code_lay_out(tg_code *code);

// How far the stream must move up, so that the code up to item `end` never overtakes it while it is written.
static inline size_t lead_of(const tg_code *code, uint32_t end) {
    int32_t most = 0;
    for (const Item *item = item_at(code, end - 1); item < code->top_; item++)
        most = (int32_t)item->shift > most ? (int32_t)item->shift : most;
    return (size_t)most;
}

// Writes the code up to item `end`. There must be room for the lead.
void tg_code_write(tg_code *code, size_t start, size_t lead, uint32_t end);

#endif
