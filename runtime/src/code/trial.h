// Works out the bytes of one item at the addresses that the layout has reached.
#ifndef CODE_TRIAL_H
#define CODE_TRIAL_H

#include "item.h"

enum { MOST_LINKS = 4 };

// What is left to the linker. One that follows another has no label, but the place of that one in the code.
typedef struct Link {
    int64_t addend;
    uint32_t label, place;
    uint16_t relocation;
    uint8_t offset; // in the item
} Link;

// The last use of a relocation that others follow, such as the upper half of a distance.
typedef struct Leader {
    int64_t value;
    int64_t extra; // what the follower adds to it
    uint32_t place;
    uint16_t relocation;
    enum { NO_LEADER, LEADER_KNOWN, LEADER_LINKED } state;
} Leader;

typedef struct Written {
    uint32_t size, num_links;
    Leader leader;
    Link links[MOST_LINKS];
    uint8_t bytes[TG_CODE_LONGEST + TG_CODE_ROOM];
} Written;

typedef struct Trial {
    const tg_code *code;
    const tg_code_encoder *encoder; // NULL if no tg_inst was put, and no object file is being made
    uint32_t section;
    uint64_t address;
    uint32_t label; // of the sequence at hand; 0 for the item's own address
    int64_t addend;
    uint32_t depth, steps;
    bool is_frugal; // a case is passed over if one of its steps needs a feature
    Written written;
} Trial;

static inline void start_trial(Trial *trial, const tg_code *code, uint32_t section, uint64_t address) {
    trial->code = code;
    trial->encoder = code->encoder_;
    trial->section = section;
    trial->address = address;
    trial->label = trial->depth = trial->steps = trial->written.size = trial->written.num_links = 0;
    trial->addend = 0;
    trial->is_frugal = false;
    trial->written.leader.state = NO_LEADER;
}

// A distance that does not fit is tried again, the other way round an address space of fewer than 64 bits.
static inline unsigned count_turns(const tg_code *code) {
    return code->target_->address_bits < 64 ? 2 : 1;
}

enum { VALUE_KNOWN, VALUE_LINKED };

// Sets the value of an operand of the next instruction, or says that it needs a link, or returns an error.
int tg_code_resolve(Trial *trial, tg_code_use use, uint32_t label, int64_t addend, unsigned turn, int64_t *value);
// Adds the link for an operand of the next instruction. Returns 0 or an error.
int tg_code_link(Trial *trial, tg_code_use use, uint32_t label, int64_t addend, const tg_fixup *fixup);
// Adds the case that `least` picks, as least_size describes. Returns 0 or an error.
int tg_code_run(Trial *trial, const tg_code_sequence *sequence, const int64_t *values, uint32_t least);
// Adds an instruction whose operand `index` is left to the linker. Returns its size or an error.
int tg_code_link_step(Trial *trial, uint32_t opcode, const int64_t *values, unsigned index, tg_code_use use);
// Adds the best of a choice's instructions, and sets `chosen` to it, or to the one at fault. Returns 0 or an error.
int tg_code_choose(Trial *trial, const Item *item, tg_inst *chosen);

// Tries data, a field, a branch, a sequence or a choice. Returns its size or an error. Sets the opcode of `inst`, and
// for a choice all of it.
int tg_code_try(Trial *trial, const tg_code *code, uint32_t number, tg_inst *inst);

static inline bool write_case(const tg_code_target *target, const tg_code_case *plain, uint32_t operands,
                              int64_t distance, uint8_t *out) {
    return target->write_case(out, operands, distance, plain->number, target) > 0;
}

// From a branch to its label, which must be absolute or in its section. The branch must be placed.
static inline __attribute__((always_inline)) int64_t distance_of(const tg_code *code, const Item *item,
                                                                 bool may_stretch) {
    const Item *label = label_of(code, item);
    uint64_t distance = label->label.addend - (item->offset + item[1].shift);
    if (TG_UNLIKELY(label->flags & LABEL_ABSOLUTE))
        return (int64_t)(distance - code->address_);
    uint32_t after = label->label.after;
    uint32_t shift =
        TG_UNLIKELY(may_stretch && code->stretch_) ? shift_after(code, after) : item_at(code, after)->shift;
    return (int64_t)(distance + (label->offset + shift));
}

#endif
