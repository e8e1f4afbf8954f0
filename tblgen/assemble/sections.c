// The directives that choose a section.
#include "assemble/directives.h"
#include "assemble/expressions.h"
#include "assemble/symbols.h"

enum {
    READ_ONLY = TG_SECTION_ALLOC,
    WRITABLE = TG_SECTION_ALLOC | TG_SECTION_WRITE,
    EXECUTABLE = TG_SECTION_ALLOC | TG_SECTION_EXECUTE
};

// What a section is where its directive does not say; one that is loaded keeps these flags in any case. Each name
// stands also for those that go on after a dot.
static const tg_section usual[] = {
    {".text", EXECUTABLE, TG_SECTION_TYPE_PROGBITS, 0},
    {".data", WRITABLE, TG_SECTION_TYPE_PROGBITS, 0},
    {".sdata", WRITABLE, TG_SECTION_TYPE_PROGBITS, 0},
    {".rodata", READ_ONLY, TG_SECTION_TYPE_PROGBITS, 0},
    {".srodata", READ_ONLY, TG_SECTION_TYPE_PROGBITS, 0},
    {".bss", WRITABLE, TG_SECTION_TYPE_NOBITS, 0},
    {".sbss", WRITABLE, TG_SECTION_TYPE_NOBITS, 0},
    {".init_array", WRITABLE, TG_SECTION_TYPE_INIT_ARRAY, 0},
    {".fini_array", WRITABLE, TG_SECTION_TYPE_FINI_ARRAY, 0},
    {".preinit_array", WRITABLE, TG_SECTION_TYPE_PREINIT_ARRAY, 0},
    {".comment", TG_SECTION_MERGE | TG_SECTION_STRINGS, TG_SECTION_TYPE_PROGBITS, 1},
    {".note", 0, TG_SECTION_TYPE_NOTE, 0},
};

// These stand only for themselves.
static const tg_section usual_alone[] = {
    {".init", EXECUTABLE, TG_SECTION_TYPE_PROGBITS, 0},
    {".fini", EXECUTABLE, TG_SECTION_TYPE_PROGBITS, 0},
    {".data1", WRITABLE, TG_SECTION_TYPE_PROGBITS, 0},
    {".rodata1", READ_ONLY, TG_SECTION_TYPE_PROGBITS, 0},
};

static const char no_threads[] = "there is no thread-local storage: use another assembler for this file";

static bool is_of_family(const char *name, const char *family) {
    size_t length = strlen(family);
    return strncmp(name, family, length) == 0 && (!name[length] || name[length] == '.');
}

static tg_section usual_header(const char *name) {
    for (size_t i = 0; i < COUNT_OF(usual); i++)
        if (is_of_family(name, usual[i].name))
            return (tg_section){name, usual[i].flags, usual[i].type, usual[i].entry_size};
    for (size_t i = 0; i < COUNT_OF(usual_alone); i++)
        if (strcmp(name, usual_alone[i].name) == 0)
            return usual_alone[i];
    return (tg_section){.name = name, .type = TG_SECTION_TYPE_PROGBITS};
}

static ProgramSection *section_with(Program *program, tg_section header) {
    Arena *arena = &program->context->arena;
    void **place =
        atom_map_place(arena, &program->sections_by_name, intern_text(&program->context->atoms, header.name));
    if (!*place) {
        ProgramSection *section = *place = NEW(arena, ProgramSection);
        section->header = header;
        PUSH(arena, program->sections, section);
    }
    return *place;
}

ProgramSection *usual_section(Program *program, const char *name) {
    return section_with(program, usual_header(name));
}

void start_sections(Program *program) {
    program->section = program->previous = usual_section(program, ".text");
}

bool takes_content(Program *program, Statement *statement) {
    const tg_section *header = &statement->section->header;
    if (header->type == TG_SECTION_TYPE_NOBITS)
        fail_at(program, statement, statement->text.at, "%s can hold only zeros", header->name);
    return header->type != TG_SECTION_TYPE_NOBITS;
}

static bool read_flags(Program *program, Statement *statement, Span text, tg_section *header) {
    static const char letters[] = "waxMS";
    static const uint16_t flags[] = {TG_SECTION_WRITE, TG_SECTION_ALLOC, TG_SECTION_EXECUTE, TG_SECTION_MERGE,
                                     TG_SECTION_STRINGS};
    Buffer given = {0};
    header->flags = header->flags & TG_SECTION_ALLOC ? header->flags : 0;
    header->entry_size = 0;
    for (size_t i = 0, count = read_string(program, statement, text, &given) ? given.length : 0; i < count; i++) {
        const char *letter = given.bytes[i] ? strchr(letters, given.bytes[i]) : NULL;
        if (letter)
            header->flags |= flags[letter - letters];
        else
            fail_at(program, statement, text.at, "%s",
                    given.bytes[i] == 'T' ? no_threads : "a section's flags can be a, w, x, M and S");
    }
    buffer_release(&given);
    return !statement->error;
}

static bool read_section_type(Program *program, Statement *statement, Span text, tg_section *header) {
    static const struct {
        const char *name;
        uint8_t type;
    } types[] = {{"progbits", TG_SECTION_TYPE_PROGBITS},
                 {"nobits", TG_SECTION_TYPE_NOBITS},
                 {"note", TG_SECTION_TYPE_NOTE},
                 {"init_array", TG_SECTION_TYPE_INIT_ARRAY},
                 {"fini_array", TG_SECTION_TYPE_FINI_ARRAY},
                 {"preinit_array", TG_SECTION_TYPE_PREINIT_ARRAY}};
    for (size_t i = 0; i < COUNT_OF(types); i++) {
        if ((*text.at == '@' || *text.at == '%') && spells((Span){text.at + 1, text.end}, types[i].name)) {
            header->type = types[i].type;
            return true;
        }
    }
    fail_at(program, statement, text.at,
            "a section's type is @progbits, @nobits, @note, @init_array, @fini_array or @preinit_array");
    return false;
}

static const char *read_section_name(Program *program, Statement *statement, Span text) {
    Buffer quoted = {0};
    bool is_quoted = text.at < text.end && *text.at == '"';
    if (is_quoted)
        read_string(program, statement, text, &quoted);
    const Atom *name = intern(&program->context->atoms, is_quoted ? quoted.bytes : text.at,
                              is_quoted ? quoted.length : length_of(text));
    buffer_release(&quoted);
    if (!name->length || strcspn(name->text, is_quoted ? "" : " \t") != name->length)
        fail_at(program, statement, text.at, "expected a section's name");
    if (is_of_family(name->text, ".tdata") || is_of_family(name->text, ".tbss"))
        fail_at(program, statement, text.at, no_threads);
    if (strncmp(name->text, ".debug_", strlen(".debug_")) == 0)
        fail_at(program, statement, text.at, "there is no debug information: compile without -g");
    return name->text;
}

// No symbol is known yet while the text is read.
static bool read_entry_size(Program *program, Statement *statement, Span text, uint64_t *size) {
    if (!is_number_name(text))
        fail_at(program, statement, text.at, "expected the size of an entry, in decimal");
    return is_number_name(text) && read_count(program, statement, text, UINT16_MAX, size);
}

// Reads `name, "flags", @type, entry size`. Returns NULL after reporting.
static ProgramSection *read_named_section(Program *program, Statement *statement) {
    enum { NAME, FLAGS, TYPE, ENTRY_SIZE, COUNT };
    Span arguments[COUNT], rest = statement->arguments;
    tg_section header = usual_header(read_section_name(program, statement, next_argument(&rest)));
    uint64_t entry_size = 0;
    if ((rest.at && !read_flags(program, statement, next_argument(&rest), &header)) ||
        !split_arguments(program, statement, arguments, 1, COUNT) ||
        (length_of(arguments[TYPE]) && !read_section_type(program, statement, arguments[TYPE], &header)) ||
        (length_of(arguments[ENTRY_SIZE]) && !read_entry_size(program, statement, arguments[ENTRY_SIZE], &entry_size)))
        return NULL;
    bool is_described = length_of(arguments[FLAGS]);
    header.entry_size = is_described ? (uint16_t)entry_size : header.entry_size;
    if (header.flags & TG_SECTION_MERGE && !header.entry_size)
        fail_at(program, statement, statement->arguments.end, "the flag M needs a type and the size of an entry");
    if (statement->error)
        return NULL;
    ProgramSection *section = section_with(program, header);
    if (is_described && (section->header.flags != header.flags || section->header.entry_size != header.entry_size ||
                         (length_of(arguments[TYPE]) && section->header.type != header.type)))
        fail_at(program, statement, arguments[FLAGS].at, "%s was described otherwise before", header.name);
    return section;
}

static void pop_section(Program *program) {
    program->previous = program->section_stack.items[--program->section_stack.count];
    program->section = program->section_stack.items[--program->section_stack.count];
}

void read_section(Program *program, Statement *statement, int variant) {
    ProgramSection *next = NULL;
    if (variant == SECTION_SWITCH || variant == SECTION_PUSH)
        next = read_named_section(program, statement);
    else if (!split_arguments(program, statement, NULL, 0, 0))
        return;
    else if (variant == SECTION_POP && !program->section_stack.count)
        fail_at(program, statement, statement->text.at, "no section was pushed");
    else if (variant == SECTION_POP)
        pop_section(program);
    else
        next = variant == SECTION_PREVIOUS ? program->previous : usual_section(program, statement->directive->name);
    if (variant == SECTION_PUSH) {
        PUSH(&program->context->arena, program->section_stack, program->section);
        PUSH(&program->context->arena, program->section_stack, program->previous);
    }
    if (next) {
        program->previous = program->section;
        program->section = next;
    }
}
