// The directives that define or describe a symbol.
#include "assemble/directives.h"
#include "assemble/expressions.h"
#include "assemble/symbols.h"

// Returns NULL after reporting.
static Name *declare_name(Program *program, Statement *statement, Span text) {
    Name *name = check_name(program, statement, text) ? name_of(program, text) : NULL;
    if (name)
        name->declaration = statement;
    return name;
}

// A weak symbol stays weak, since compilers may call it global too.
void read_binding(Program *program, Statement *statement, int binding) {
    Name *name;
    for (Span rest = statement->arguments;
         rest.at && (name = declare_name(program, statement, next_argument(&rest)));) {
        if (name->entry.binding != TG_BINDING_WEAK || binding == TG_BINDING_LOCAL)
            name->entry.binding = (uint8_t)binding;
        name->is_local = binding == TG_BINDING_LOCAL;
    }
}

void read_visibility(Program *program, Statement *statement, int visibility) {
    Name *name;
    for (Span rest = statement->arguments; rest.at && (name = declare_name(program, statement, next_argument(&rest)));)
        name->entry.visibility = (uint8_t)visibility;
}

void read_type_of_symbol(Program *program, Statement *statement, int variant) {
    static const struct {
        const char *name;
        uint8_t type;
    } types[] = {{"function", TG_SYMBOL_FUNCTION},
                 {"object", TG_SYMBOL_OBJECT},
                 {"notype", TG_SYMBOL_NOTYPE},
                 {"gnu_indirect_function", TG_SYMBOL_INDIRECT_FUNCTION}};
    (void)variant;
    Span arguments[2];
    Name *name =
        split_arguments(program, statement, arguments, 2, 2) ? declare_name(program, statement, arguments[0]) : NULL;
    if (!name)
        return;
    Span type = arguments[1];
    for (size_t i = 0; length_of(type) && i < COUNT_OF(types); i++) {
        if ((*type.at == '@' || *type.at == '%') && spells((Span){type.at + 1, type.end}, types[i].name)) {
            name->entry.type = types[i].type;
            return;
        }
    }
    fail_at(program, statement, type.at, "a symbol's type is @function, @object, @notype or @gnu_indirect_function");
}

void put_size(Program *program, Statement *statement, int variant) {
    (void)variant;
    Span arguments[2];
    Name *name =
        split_arguments(program, statement, arguments, 2, 2) ? declare_name(program, statement, arguments[0]) : NULL;
    if (!name)
        return;
    Value size = analyse(program, statement, arguments[1], 64);
    bool is_distance = size.kind == VALUE_DIFFERENCE && size.from->name == name && section_of(size.from) &&
                       section_of(size.from) == section_of(size.base);
    if (!is_distance && (size.kind != VALUE_NUMBER || size.is_negative)) {
        fail_at(program, statement, arguments[1].at,
                "a size is a number, or a label of the same section less the symbol");
        return;
    }
    if (name->entry.common_align && size.number != name->entry.size) {
        fail_at(program, statement, arguments[1].at, "'%s' has another size from .comm", name->text->text);
        return;
    }
    name->entry.size = size.number;
    name->entry.end = is_distance ? label_of(program, size.base) : (tg_label){0};
}

void read_assignment(Program *program, Statement *statement, int is_weak) {
    statement->is_weak = is_weak;
    Span arguments[2];
    if (split_arguments(program, statement, arguments, 2, 2) && check_name(program, statement, arguments[0]))
        define_assignment(program, statement, arguments[0], arguments[1]);
}

// Adds a statement to another section, for a part of what a directive does.
static Statement *add_part(Program *program, const Statement *whole, const char *section, const Directive *directive) {
    Statement *part =
        add_statement(program, STATEMENT_DIRECTIVE, &whole->line, whole->text, usual_section(program, section));
    part->is_hidden = true;
    part->arguments = whole->arguments;
    part->directive = directive;
    return part;
}

enum { COMMON_ALIGN, COMMON_ROOM, COMMON_SHARED };

// Leaves a block to the linker. Other assemblers do not agree on what any of these conflicts would mean.
static void share_block(Program *program, Statement *statement, Name *name, uint64_t size, uint32_t alignment) {
    const tg_elf_symbol *entry = &name->entry;
    const char *conflict = NULL;
    if (name->definitions.count)
        conflict = "is defined too";
    else if (name->is_local || entry->binding == TG_BINDING_WEAK)
        conflict = name->is_local ? "is made local after its .comm" : "cannot be both weak and common";
    else if (entry->common_align && (entry->size != size || entry->common_align != alignment))
        conflict = "has another size or alignment already";
    if (conflict)
        fail_at(program, statement, statement->arguments.at, "'%s' %s", name->text->text, conflict);
    else
        name->entry.common_align = alignment;
}

// Without an alignment, a block gets the largest power of two up to 16 that its size reaches.
static void put_common(Program *program, Statement *statement, int part) {
    enum { NAME, SIZE, ALIGN, COUNT };
    Span arguments[COUNT];
    uint64_t size = 0, alignment = 16;
    split_arguments(program, statement, arguments, 2, COUNT);
    Name *name = name_of(program, arguments[NAME]);
    if (!read_count(program, statement, arguments[SIZE], part == COMMON_SHARED ? INT64_MAX : INT32_MAX, &size) ||
        (length_of(arguments[ALIGN]) && !read_count(program, statement, arguments[ALIGN], 1 << 30, &alignment)))
        return;
    while (!length_of(arguments[ALIGN]) && alignment > 1 && alignment > size)
        alignment /= 2;
    if (!alignment || alignment & (alignment - 1))
        fail_at(program, statement, arguments[ALIGN].at, "the alignment must be a power of two");
    else if (part == COMMON_ALIGN)
        tg_align(&program->code, (size_t)alignment);
    else if (part == COMMON_ROOM)
        tg_put_zeros(&program->code, (size_t)size);
    else
        share_block(program, statement, name, size, (uint32_t)alignment);
    name->entry.size = size;
    name->entry.type = TG_SYMBOL_OBJECT;
}

// Only the linker can share a block between files. Any other is put into .bss.
void read_common(Program *program, Statement *statement, int is_local) {
    static const Directive parts[] = {{".comm", NULL, put_common, COMMON_ALIGN},
                                      {".comm", NULL, put_common, COMMON_ROOM},
                                      {".comm", NULL, put_common, COMMON_SHARED}};
    Span arguments[3];
    Name *name =
        split_arguments(program, statement, arguments, 2, 3) ? declare_name(program, statement, arguments[0]) : NULL;
    if (!name)
        return;
    if (program->is_object && !is_local && !name->is_local) {
        statement->directive = &parts[COMMON_SHARED];
        return;
    }
    add_part(program, statement, ".bss", &parts[COMMON_ALIGN]);
    define_label(program, add_part(program, statement, ".bss", &parts[COMMON_ROOM]), arguments[0]);
}

void read_file_name(Program *program, Statement *statement, int variant) {
    (void)variant;
    Buffer name = {0};
    if (length_of(statement->arguments) && tg_text_is_digit(*statement->arguments.at))
        fail_at(program, statement, statement->text.at, "there is no debug information: compile without -g");
    else if (read_string(program, statement, statement->arguments, &name) && !program->file_name)
        program->file_name = intern(&program->context->atoms, name.bytes, name.length)->text;
    buffer_release(&name);
}

// Raw bytes have no place for a comment.
void read_comment(Program *program, Statement *statement, int variant) {
    static const Directive text = {".ident", NULL, put_strings, true};
    (void)variant;
    if (program->is_object)
        add_part(program, statement, ".comment", &text);
}
