// Builds the parser's indexes: of mnemonics, registers, memory keywords and comment marks.
#include "lower/text/patterns.h"
#include "lower/text/text.h"

#include <stdlib.h>
#include <string.h>

typedef struct Row {
    const Instruction *instruction; // NULL in another index than that of mnemonics
    uint32_t number, pattern;
} Row;

// The rows of one key, in the order of preference.
typedef struct Bucket {
    const Atom *key;
    LIST(Row) rows;
} Bucket;

typedef struct Index {
    Context *context;
    SyntaxTables *syntax;
    AtomMap by_name, by_key;
    LIST(Bucket *) buckets;
    uint32_t count;
} Index;

static Bucket *bucket_of(Index *index, const Atom *name) {
    Arena *arena = &index->context->arena;
    void **named = atom_map_place(arena, &index->by_name, name);
    if (*named)
        return *named;
    const Atom *key = index_key(index->context, &index->syntax->scratch, name);
    void **keyed = atom_map_place(arena, &index->by_key, key);
    if (!*keyed) {
        Bucket *bucket = *keyed = NEW(arena, Bucket);
        bucket->key = key;
        PUSH(arena, index->buckets, bucket);
    }
    return *named = *keyed;
}

// A special case goes before the forms that it is one of, and any other row last.
static void add_row(Index *index, const Atom *name, Row row) {
    Bucket *bucket = bucket_of(index, name);
    size_t count = bucket->rows.count;
    size_t place = row.instruction ? special_case_place(row.instruction, bucket->rows.items, count, sizeof row) : count;
    PUSH(&index->context->arena, bucket->rows, row);
    memmove(&bucket->rows.items[place + 1], &bucket->rows.items[place], (count - place) * sizeof(Row));
    bucket->rows.items[place] = row;
    index->count++;
}

static int compare_buckets(const void *first, const void *second) {
    return strcmp((*(Bucket *const *)first)->key->text, (*(Bucket *const *)second)->key->text);
}

static tg_text_index finish_index(Index *index) {
    tg_text_entry *entries = NEW_ARRAY(&index->context->arena, tg_text_entry, index->count + 1), *next = entries;
    if (index->count)
        qsort((void *)index->buckets.items, index->buckets.count, sizeof(Bucket *), compare_buckets);
    for (size_t i = 0; i < index->buckets.count; i++) {
        const Bucket *bucket = index->buckets.items[i];
        uint32_t string = add_string(index->context, index->syntax, bucket->key->text, bucket->key->length);
        for (size_t j = 0; j < bucket->rows.count; j++)
            *next++ = (tg_text_entry){string, bucket->rows.items[j].number, bucket->rows.items[j].pattern};
    }
    return (tg_text_index){entries, index->count};
}

// Only a target without an encoder has text that leaves an operand open. The parser must know it, so as not to take it
// for another instruction's.
static bool is_untold(const Spelling *spelling) {
    bool untold = !spelling->gives_all;
    for (const Piece *piece = spelling->pieces; piece < spelling->pieces + spelling->piece_count; piece++)
        untold |= is_operand_piece(piece) && written_type(spelling, piece)->names_clash;
    return untold;
}

static void add_spellings(Index *index, const Model *model, const Instruction *instruction, const Alias *alias,
                          const uint8_t *tags) {
    const Syntax *syntax = alias ? &alias->syntax : instruction->syntax;
    bool is_text_only = model->encoder == ENCODER_NONE;
    if (!syntax || instruction->dropped ||
        instruction->operand_count > (is_text_only ? +TG_TEXT_WIDEST : +TG_MAX_OPERANDS))
        return;
    for (const Spelling *spelling = syntax->spellings; spelling < syntax->spellings + syntax->count; spelling++) {
        bool untold = is_untold(spelling);
        if (untold && !is_text_only)
            continue;
        Buffer *pattern = &index->syntax->scratch;
        pattern->length = 0;
        put_char(pattern, (char)(untold ? TG_TEXT_UNTOLD : tags[instruction->opcode]));
        put_parsed_pattern(&(Pattern){index->context, model, pattern}, spelling, alias);
        add_row(index, spelling->mnemonic,
                (Row){instruction, instruction->opcode, add_pattern(index->context, index->syntax)});
    }
}

// A lock file can number the instructions in any order, which must not change what a text means.
static int compare_definitions(const void *first, const void *second) {
    const Record *a = (*(Instruction *const *)first)->record, *b = (*(Instruction *const *)second)->record;
    return (a > b) - (a < b);
}

static tg_text_index index_mnemonics(Index index, const Model *model, const uint8_t *tags) {
    size_t count = model->instructions.count;
    Instruction **defined = NEW_ARRAY(&index.context->arena, Instruction *, count + 1);
    bool sorted = true;
    for (size_t i = 0; i < count; i++) {
        defined[i] = model->instructions.items[i];
        sorted &= !i || defined[i - 1]->record < defined[i]->record;
    }
    if (!sorted)
        qsort((void *)defined, count, sizeof *defined, compare_definitions);
    for (size_t i = 0; i < count; i++)
        add_spellings(&index, model, defined[i], NULL, tags);
    for (size_t i = 0; i < model->aliases.count; i++)
        add_spellings(&index, model, model->aliases.items[i]->instruction, model->aliases.items[i], tags);
    return finish_index(&index);
}

// Marks the registers that the spellings' lists can hold.
static void mark_listed(Context *context, const Syntax *syntax, AtomMap *listed) {
    for (size_t i = 0; syntax && i < syntax->count; i++) {
        const Spelling *spelling = &syntax->spellings[i];
        for (const Piece *piece = spelling->pieces; piece < spelling->pieces + spelling->piece_count; piece++) {
            const Type *type = piece->kind == PIECE_LIST ? spelling->operands[piece->operand].type : NULL;
            for (size_t j = 0; type && j < type->members.count; j++) {
                const Register *reg = type->members.items[j];
                *atom_map_place(&context->arena, listed, reg->name) = listed;
                for (size_t k = 0; k < reg->subs.count; k++)
                    *atom_map_place(&context->arena, listed, reg->subs.items[k].reg->name) = listed;
            }
        }
    }
}

static void add_member_names(Index *index, const Type *type) {
    for (size_t i = 0; i < type->member_names.count; i++) {
        MemberName name = type->member_names.items[i];
        Row row = {.number = name.reg->id, .pattern = index->syntax->types[type->index].naming};
        const Bucket *bucket = class_contains(type, name.reg) ? bucket_of(index, name.name) : NULL;
        bool is_new = bucket != NULL;
        for (size_t j = 0; bucket && j < bucket->rows.count; j++)
            is_new &= bucket->rows.items[j].number != row.number || bucket->rows.items[j].pattern != row.pattern;
        if (is_new)
            add_row(index, name.name, row);
    }
}

// State that no operand can be, such as a status flag, leaves its name free for a label.
static bool can_be_operand(const Model *model, const AtomMap *listed, const Register *reg) {
    bool can = reg->number >= 0 || atom_map_get(listed, reg->name);
    for (size_t i = 0; i < model->class_count && !can; i++)
        can = class_contains(model->types.items[i], reg);
    return can;
}

static tg_text_index index_registers(Index index, const Model *model) {
    AtomMap listed = {0};
    for (size_t i = 0; i < model->instructions.count; i++)
        mark_listed(index.context, model->instructions.items[i]->syntax, &listed);
    for (size_t i = 0; i < model->aliases.count; i++)
        mark_listed(index.context, &model->aliases.items[i]->syntax, &listed);
    for (size_t i = 0; i < model->registers.count; i++) {
        const Register *reg = model->registers.items[i];
        size_t count = can_be_operand(model, &listed, reg) ? reg->spellings.count : 0;
        for (size_t j = 0; j < count; j++)
            add_row(&index, reg->spellings.items[j], (Row){.number = reg->id});
    }
    for (size_t i = 0; i < model->class_count; i++)
        add_member_names(&index, model->types.items[i]);
    return finish_index(&index);
}

static tg_text_index index_keywords(Index index, const Model *model) {
    for (size_t i = 0; i < model->types.count; i++) {
        const Atom *keyword = model->types.items[i]->keyword;
        Row row = {.pattern = index.syntax->types[i].keyword};
        if (!row.pattern || model->types.items[i]->kind != TG_TYPE_MEM || atom_map_get(&index.by_name, keyword))
            continue;
        add_row(&index, keyword, row);
        size_t first_word = strcspn(keyword->text, " \t");
        if (first_word && first_word < keyword->length)
            add_row(&index, intern(&index.context->atoms, keyword->text, first_word), row);
    }
    return finish_index(&index);
}

static bool holds_text(const char *characters, size_t length, const Atom *text) {
    for (size_t i = 0; i + text->length <= length; i++)
        if (characters[i] == text->text[0] && memcmp(characters + i, text->text, text->length) == 0)
            return true;
    return false;
}

static bool is_spelled(const Syntax *syntax, const Atom *mark) {
    for (size_t i = 0; syntax && i < syntax->count; i++) {
        const Spelling *spelling = &syntax->spellings[i];
        // The pieces are parts of what was written, but for the comma and space within a list of operands.
        if (mark->text[0] != ',' && mark->text[0] != ' ' && !strchr(spelling->node->text->text, mark->text[0]))
            continue;
        for (const Piece *piece = spelling->pieces; piece < spelling->pieces + spelling->piece_count; piece++)
            if (piece->text && holds_text(piece->text, piece->length, mark))
                return true;
    }
    return false;
}

// Whether the mark can stand inside an instruction: in a spelling's characters, or in a name.
static bool is_used(const Model *model, const SyntaxTables *syntax, const Atom *mark) {
    for (size_t i = 0; i < syntax->strings.runs.count; i++) {
        const Atom *string = syntax->strings.runs.items[i]->bytes;
        if (holds_text(string->text + 1, string->length - 1, mark))
            return true;
    }
    for (size_t i = 0; i < model->instructions.count; i++)
        if (is_spelled(model->instructions.items[i]->syntax, mark))
            return true;
    for (size_t i = 0; i < model->aliases.count; i++)
        if (!model->aliases.items[i]->instruction->dropped && is_spelled(&model->aliases.items[i]->syntax, mark))
            return true;
    return false;
}

static tg_text_index index_comments(Index index, const Model *model) {
    for (size_t i = 0; i < model->comments.count; i++)
        add_row(&index, model->comments.items[i],
                (Row){.number = is_used(model, index.syntax, model->comments.items[i])});
    return finish_index(&index);
}

static int encode(const void *encoder, const tg_inst *inst, uint8_t *out, size_t capacity, tg_fixups *fixups) {
    const Tables *tables = encoder;
    return tables->encode(tables, inst, out, capacity, NULL, fixups);
}

void build_parser(Context *context, const Tables *tables, const uint8_t *tags, TextTables *text) {
    const Model *model = tables->model;
    tg_parser *parser = &text->parser;
    start_syntax(context, model, true, &text->parser_syntax);
    const Index empty = {.context = context, .syntax = &text->parser_syntax};
    parser->keywords = index_keywords(empty, model);
    parser->registers = index_registers(empty, model);
    parser->mnemonics = index_mnemonics(empty, model, tags);
    parser->comments = index_comments(empty, model);
    parser->syntax = finish_syntax(context, tables, &text->parser_syntax);
    parser->encode = encode;
    parser->encoder = tables;
    parser->address_bits = model->address_bits;
    parser->statement_end = model->statement_end;
    for (size_t i = 0; i < model->class_count; i++)
        parser->has_numbered |= model->types.items[i]->numbered_count != 0;
}
