// Tags each x86 form with its scheme, and finds the EVEX forms whose text another scheme would take.
#include "check/x86/x86.h"
#include "lower/text/text.h"

// A spelling of a form that the parser prefers to any EVEX one.
typedef struct Rival {
    const Instruction *instruction;
    const Spelling *spelling;
    uint32_t outline;
    const struct Rival *next; // of the same mnemonic
} Rival;

// Whether `rival` takes each operand of type `own`, apart from registers above 15.
static bool covers(const Type *rival, const Type *own) {
    if (rival == own || rival->kind != own->kind)
        return rival == own;
    if (own->kind == TG_TYPE_MEM)
        return rival->keyword == own->keyword && !rival->vector_index == !own->vector_index &&
               (!own->vector_index || covers(rival->vector_index, own->vector_index));
    if (own->kind != TG_TYPE_REG) {
        int64_t min = own->min, max = own->max;
        return !type_check_value(rival, &min) && !type_check_value(rival, &max);
    }
    for (size_t i = 0; i < own->members.count; i++)
        if (own->members.items[i]->number < 16 && !class_contains(rival, own->members.items[i]) &&
            tg_x86_family_of(own->members.items[i]->id) != TG_X86_GPR8_HIGH)
            return false;
    return true;
}

// A place in a spelling's text.
typedef struct Cursor {
    const Piece *piece, *end;
    size_t offset;
} Cursor;

enum { AT_END = -1, AT_OPERAND = -2 };

// Passes over spaces and over what has no text, and returns the character there, or else one of the above.
static int settle(Cursor *cursor) {
    for (; cursor->piece < cursor->end; cursor->piece++, cursor->offset = 0) {
        const Piece *piece = cursor->piece;
        if (is_operand_piece(piece))
            return AT_OPERAND;
        for (; is_text_piece(piece) && cursor->offset < piece->length; cursor->offset++)
            if (!tg_text_is_space(piece->text[cursor->offset]))
                return (uint8_t)piece->text[cursor->offset];
    }
    return AT_END;
}

// A hash of what `settle` meets beside the mnemonic. Spellings that read alike have the same.
static uint32_t outline_of(const Spelling *spelling) {
    uint32_t hash = 0;
    for (const Piece *piece = spelling->pieces; piece < spelling->pieces + spelling->piece_count; piece++) {
        hash = is_operand_piece(piece) ? hash * 31 + 1 : hash;
        for (size_t i = 0; is_text_piece(piece) && piece->kind != PIECE_MNEMONIC && i < piece->length; i++)
            hash = tg_text_is_space(piece->text[i]) ? hash : hash * 31 + (uint8_t)piece->text[i];
    }
    return hash;
}

static bool reads_alike(const Spelling *rival, const Spelling *spelling) {
    Cursor theirs = {rival->pieces, rival->pieces + rival->piece_count, 0};
    Cursor ours = {spelling->pieces, spelling->pieces + spelling->piece_count, 0};
    for (int next; (next = settle(&ours)) == settle(&theirs);) {
        if (next == AT_END)
            return true;
        if (next != AT_OPERAND) {
            theirs.offset++;
            ours.offset++;
        } else if (!theirs.piece->view != !ours.piece->view ||
                   !covers(rival->operands[theirs.piece++->operand].type,
                           spelling->operands[ours.piece++->operand].type)) {
            return false;
        }
    }
    return false;
}

static bool takes_rex2(const X86Encoding *encoding) {
    return encoding->info.scheme == TG_X86_LEGACY && encoding->rex2 != X86_REX2_NEVER && encoding->map <= 1;
}

static unsigned tag_of_evex(const AtomMap *rivals, const Instruction *instruction) {
    const Spelling *spelling = &instruction->syntax->spellings[0];
    unsigned tag = TG_X86_TEXT_EVEX;
    const Rival *rival = atom_map_get(rivals, spelling->mnemonic);
    for (uint32_t outline = rival ? outline_of(spelling) : 0; rival; rival = rival->next) {
        if (rival->outline != outline || !reads_alike(rival->spelling, spelling))
            continue;
        if (takes_rex2(rival->instruction->x86))
            return TG_X86_TEXT_EVEX_OR_REX2;
        tag = TG_X86_TEXT_EVEX_OR_LOW;
    }
    return tag;
}

static unsigned tag_of_scheme(const X86Encoding *encoding) {
    if (encoding->info.scheme == TG_X86_VEX)
        return encoding->explicit_only ? TG_X86_TEXT_EXPLICIT_VEX : TG_X86_TEXT_VEX;
    return encoding->info.scheme == TG_X86_LEGACY ? TG_X86_TEXT_PLAIN : TG_X86_TEXT_EVEX;
}

static void add_rivals(Arena *arena, AtomMap *rivals, const Instruction *instruction, const Syntax *syntax) {
    if (!instruction->x86 || !syntax || instruction->dropped || tag_of_scheme(instruction->x86) > TG_X86_TEXT_VEX)
        return;
    for (size_t i = 0; i < syntax->count; i++) {
        Rival *rival = NEW(arena, Rival);
        void **first = atom_map_place(arena, rivals, syntax->spellings[i].mnemonic);
        *rival = (Rival){instruction, &syntax->spellings[i], outline_of(&syntax->spellings[i]), *first};
        *first = rival;
    }
}

// Whether the operand that the text has first is the one in ModRM.rm.
static bool starts_with_rm(const Instruction *instruction) {
    const Spelling *spelling = instruction->syntax->spellings;
    for (const Piece *piece = spelling->pieces; piece < spelling->pieces + spelling->piece_count; piece++)
        if (is_operand_piece(piece))
            return instruction->x86->slots[piece->operand] == X86_RM;
    return false;
}

void tag_x86_patterns(Context *context, const Model *model, bool rivals, uint8_t *tags) {
    AtomMap by_mnemonic = {0};
    for (size_t i = 0; rivals && i < model->instructions.count; i++)
        add_rivals(&context->arena, &by_mnemonic, model->instructions.items[i], model->instructions.items[i]->syntax);
    for (size_t i = 0; rivals && i < model->aliases.count; i++)
        add_rivals(&context->arena, &by_mnemonic, model->aliases.items[i]->instruction,
                   &model->aliases.items[i]->syntax);
    for (size_t i = 0; i < model->instructions.count; i++) {
        const Instruction *instruction = model->instructions.items[i];
        if (!instruction->x86 || !instruction->syntax)
            continue;
        unsigned tag = tag_of_scheme(instruction->x86);
        if (tag == TG_X86_TEXT_EVEX)
            tag = tag_of_evex(&by_mnemonic, instruction);
        tag += instruction->x86->info.prefixes % TG_PREFIX_ADDR32 * (unsigned)TG_TEXT_NUM_TAGS;
        tags[instruction->opcode] = (uint8_t)(starts_with_rm(instruction) ? tag | TG_X86_TEXT_TO_RM : tag);
    }
}
