// Picks emitters by their kind, since to compile them all with optimisation takes too long.
#include "oracle/encodings/kinds.h"

#include "check/x86/x86.h"
#include "lower/x86/x86.h"

// x86 emitters are of one kind if the compiler is left with the same code for them, but for some constant bytes.
static const Atom *kind_of(Atoms *atoms, const Tables *tables, const Instruction *instruction) {
    if (!instruction->x86)
        return instruction->name;
    const tg_x86_row *row = &tables->x86->rows[x86_place_of(tables->x86, instruction->opcode)];
    const tg_x86_form *form = &row->form;
    const X86Encoding *encoding = instruction->x86;
    bool is_legacy = encoding->info.scheme == TG_X86_LEGACY;
    return intern_format(atoms, "%d %d %d %d %d %d %d", row->shape, form->mode, form->rare, form->immediate_size,
                         is_legacy && form->head[0], encoding->info.scheme < TG_X86_EVEX && encoding->w == 1,
                         encoding->info.scheme >= TG_X86_EVEX ? 0
                         : encoding->map > 1                  ? 2
                                                              : encoding->map);
}

bool is_picked(Context *context, AtomMap *kinds, const Tables *tables, const Instruction *instruction, size_t step) {
    if (!step)
        return true;
    const Atom *kind = kind_of(&context->atoms, tables, instruction);
    void **seen = atom_map_place(&context->arena, kinds, kind);
    bool is_new = !*seen;
    *seen = kinds;
    return is_new && kinds->count % step == 0;
}
