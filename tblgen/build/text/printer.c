// Builds the printer's tables: a spelling for each opcode, and a name for each register.
#include "build/text/text.h"

// A spelling after one that can show anything is never printed.
static size_t count_printed(const Syntax *syntax) {
    size_t count = 1;
    while (count < syntax->count && !syntax->spellings[count - 1].shows_all)
        count++;
    return count;
}

static size_t common_start(const Syntax *syntax, size_t count) {
    const Atom *first = syntax->spellings[0].mnemonic;
    size_t length = first->length;
    for (size_t i = 1; i < count; i++) {
        size_t same = 0;
        while (same < length && syntax->spellings[i].mnemonic->text[same] == first->text[same])
            same++;
        length = same;
    }
    return length;
}

// The spellings of an instruction become one pattern. They share what their mnemonics have in common.
static tg_spelling build_spelling(Context *context, SyntaxTables *tables, const Syntax *syntax, uint8_t tag) {
    size_t count = count_printed(syntax), shared = common_start(syntax, count);
    Buffer *pattern = &tables->scratch;
    pattern->length = 0;
    put_char(pattern, (char)tag);
    for (size_t i = 0; i < count; i++) {
        const Spelling *spelling = &syntax->spellings[i];
        const Atom *codes = spelling->pattern;
        size_t rest = spelling->mnemonic->length - shared, length = codes->length + rest + 1;
        if (i + 1 < count)
            put_bytes(pattern, (uint8_t[]){TG_TEXT_EITHER, (uint8_t)length, (uint8_t)(length >> 8)}, 3);
        put_bytes(pattern, codes->text, spelling->mnemonic_end);
        put_bytes(pattern, spelling->mnemonic->text + shared, rest);
        put_bytes(pattern, codes->text + spelling->mnemonic_end, codes->length - spelling->mnemonic_end);
        put_char(pattern, TG_TEXT_END);
    }
    return (tg_spelling){add_string(context, tables, syntax->spellings[0].mnemonic->text, shared),
                         add_pattern(context, tables)};
}

void build_printer(Context *context, const Tables *tables, const uint8_t *tags, TextTables *text) {
    const Model *model = tables->model;
    SyntaxTables *syntax = &text->printer_syntax;
    start_syntax(context, model, syntax);

    uint32_t *registers = NEW_ARRAY(&context->arena, uint32_t, model->register_limit + 1);
    for (size_t i = 0; i < model->registers.count; i++) {
        const Register *reg = model->registers.items[i];
        const Atom *name = reg->spellings.items[0];
        registers[reg->id] = add_string(context, syntax, name->text, name->length);
    }
    tg_spelling *spellings = NEW_ARRAY(&context->arena, tg_spelling, model->opcode_limit + 1);
    for (size_t i = 0; i < model->instructions.count; i++) {
        const Instruction *instruction = model->instructions.items[i];
        if (instruction->syntax)
            spellings[instruction->opcode] =
                build_spelling(context, syntax, instruction->syntax, tags[instruction->opcode]);
    }
    text->printer = (tg_printer){finish_syntax(context, tables, syntax), spellings, registers};
}
