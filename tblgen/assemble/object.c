// Makes a program an ELF object file.
#include "assemble/object.h"

#include "assemble/symbols.h"

static Symbol *last_definition(Name *name) {
    return name->definitions.count ? name->definitions.items[name->definitions.count - 1] : &name->undefined;
}

// Returns whether the name has a symbol in the file, and then fills that in.
static bool describe_name(Program *program, Name *name, tg_elf_symbol *entry) {
    Symbol *symbol = last_definition(name);
    const char *text = name->text->text;
    *entry = name->entry;
    entry->name = text;
    if (symbol->kind == SYMBOL_UNDEFINED) {
        // A visibility counts even if nothing here uses the name, since the linker gives it to the definition.
        bool is_used = symbol->label.id_;
        bool is_wanted = is_used || entry->binding != TG_BINDING_LOCAL || entry->common_align || entry->visibility;
        // A name that is used only through `.weakref` need not be defined anywhere.
        if (entry->binding == TG_BINDING_LOCAL)
            entry->binding = is_used && !name->is_needed && !entry->common_align ? TG_BINDING_WEAK : TG_BINDING_GLOBAL;
        entry->label = is_wanted ? label_of(program, symbol) : entry->label;
        return is_wanted;
    }
    bool is_global = entry->binding != TG_BINDING_LOCAL;
    if (!section_of(symbol) && symbol->value.kind != VALUE_NUMBER) {
        if (is_global)
            fail_at(program, symbol->statement, symbol->statement->text.at,
                    "'%s' is global, so it must be a number, or a label of this file plus a number", text);
        return false;
    }
    // A name for a place in a function or an object is one too, and at its start as large.
    const Name *base = symbol->kind == SYMBOL_SET && section_of(symbol) ? symbol->value.base->name : NULL;
    if (base && !entry->type)
        entry->type = base->entry.type;
    if (base && !symbol->value.number && !entry->size && !entry->end.id_) {
        entry->size = base->entry.size;
        entry->end = base->entry.end;
    }
    entry->label = label_of(program, symbol);
    return is_global || (!tg_text_is_digit(*text) && strncmp(text, ".L", 2) != 0);
}

void blame_wide_symbol(Program *program, uint32_t label) {
    for (size_t i = 0; i < program->names.count; i++) {
        Name *name = program->names.items[i];
        const Symbol *symbol = last_definition(name);
        Statement *statement = symbol->kind == SYMBOL_SET ? symbol->statement : name->declaration;
        if (statement && label == (symbol->kind == SYMBOL_LABEL ? symbol->statement->start : symbol->label).id_)
            fail_at(program, statement, statement->text.at,
                    "'%s' has a negative size, or a value or size too wide for the ELF file", name->text->text);
    }
}

int finish_object(Program *program) {
    tg_elf_symbol *symbols = NEW_ARRAY(&program->context->arena, tg_elf_symbol, program->names.count + 1);
    size_t count = 0;
    if (program->file_name)
        symbols[count++] = (tg_elf_symbol){.name = program->file_name, .type = TG_SYMBOL_FILE};
    for (size_t i = 0; i < program->names.count; i++)
        count += describe_name(program, program->names.items[i], &symbols[count]);
    return tg_code_finish_elf(&program->code, &program->tables->encoder, symbols, count);
}
