// Lock files, which pin opcodes.
#include "check/lock.h"

#include <stdlib.h>

typedef struct Pin {
    const Node *name;
    uint32_t opcode;
} Pin;

static bool read_pin(Context *context, const Node *name, const Node *value, AtomMap *by_opcode, Pin *pin) {
    Number number;
    if (!node_number(context, value, "an opcode", &number))
        return false;
    if (number.negative || number.bits >= MOST_OPCODES) {
        report_error(context, value->at, "opcode %s is outside 0..%d", value->text->text, MOST_OPCODES - 1);
        return false;
    }
    *pin = (Pin){name, (uint32_t)number.bits};
    void **first =
        atom_map_place(&context->arena, by_opcode, intern(&context->atoms, &pin->opcode, sizeof pin->opcode));
    if (*first) {
        const Node *other = ((const Pin *)*first)->name;
        report_error(context, value->at, "%s and %s both have opcode %u", other->text->text, name->text->text,
                     pin->opcode);
        report_note(context, other->at, "%s is here", other->text->text);
        report_hint(context, "if a merge did this, delete the newer line and run gen again");
        return false;
    }
    *first = pin;
    return true;
}

static int compare_opcodes(const void *first, const void *second) {
    return (int)(*(Instruction *const *)first)->opcode - (int)(*(Instruction *const *)second)->opcode;
}

bool apply_lock(Context *context, Model *model, const Node *lock, size_t *added) {
    if (lock && !node_expect(context, lock, NODE_MAP, "a lock file"))
        return false;
    size_t count = lock ? lock->count : 0;
    Pin *pins = NEW_ARRAY(&context->arena, Pin, count);
    AtomMap by_name = {0};
    AtomMap by_opcode = {0};
    uint32_t next = 0;
    for (size_t i = 0; i < count; i++) {
        if (read_pin(context, node_key(lock, i), node_value(lock, i), &by_opcode, &pins[i])) {
            *atom_map_place(&context->arena, &by_name, pins[i].name->text) = &pins[i];
            next = pins[i].opcode >= next ? pins[i].opcode + 1 : next;
        }
    }
    *added = 0;
    model->opcode_limit = 0;
    for (size_t i = 0; i < model->instructions.count; i++) {
        Instruction *instruction = model->instructions.items[i];
        const Pin *pin = atom_map_get(&by_name, instruction->name);
        instruction->opcode = pin ? pin->opcode : next++;
        *added += !pin;
        if (instruction->opcode >= model->opcode_limit)
            model->opcode_limit = instruction->opcode + 1;
    }
    if (next > MOST_OPCODES)
        report_error(context, lock ? lock->at : (Position){0}, "new opcodes would pass the limit of %d", MOST_OPCODES);
    qsort(model->instructions.items, model->instructions.count, sizeof(Instruction *), compare_opcodes);
    return !context->errors;
}
