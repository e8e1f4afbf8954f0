// Lays out a module's data, and names its exports.
#include "object.h"

#include <stdlib.h>

// Code reaches the memory by relative addresses, so it must stay well below 2 GiB.
enum { MOST_PAGES = 16384, PAGES_TO_GROW_TO = 4096 };

static void *grow_code(void *context, void *memory, size_t old_size, size_t new_size) {
    (void)context, (void)old_size;
    return realloc(memory, new_size);
}

Label new_labels(Object *object, size_t count) {
    Label first = (Label)object->labels.count;
    for (; count; count--)
        PUSH(object->arena, object->labels, tg_new_label(&object->code));
    return first;
}

void bind(Object *object, Label label) {
    tg_bind(&object->code, object->labels.items[label]);
}

uint32_t reserved_pages(const Module *module) {
    uint32_t pages = module->most_pages < PAGES_TO_GROW_TO ? module->most_pages : PAGES_TO_GROW_TO;
    return pages > module->pages ? pages : module->pages;
}

void start_object(Object *object, Arena *arena, const Module *module, Machine *machine) {
    if (module->pages > MOST_PAGES)
        fail("the memory starts with %u pages, and wasmc's limit is %d", module->pages, MOST_PAGES);
    *object = (Object){arena, module, machine, .code = tg_code_growing(machine->target->code, grow_code, NULL)};
    object->code.features = &machine->features;
    PUSH(arena, object->labels, (tg_label){0});
    object->functions = new_labels(object, module->functions.count);
    object->function_ends = new_labels(object, module->functions.count);
    object->segments = new_labels(object, module->segments.count);
    object->memory = new_labels(object, 1);
    object->table = new_labels(object, 1);
    object->globals = new_labels(object, 1);
    object->initializer = new_labels(object, 1);
}

static void start_section(Object *object, const char *name, uint16_t flags, uint8_t type) {
    tg_start_section(&object->code, &(tg_section){name, flags, type, 0});
    tg_align(&object->code, 8);
}

static void put_data(Object *object) {
    enum { WRITABLE = TG_SECTION_ALLOC | TG_SECTION_WRITE };
    const Module *module = object->module;
    tg_code *code = &object->code;
    start_section(object, ".rodata", TG_SECTION_ALLOC, 0);
    for (uint32_t i = 0; i < module->segments.count; i++) {
        const Reader *bytes = &module->segments.items[i].bytes;
        bind(object, object->segments + i);
        tg_put_bytes(code, bytes->at, (size_t)(bytes->end - bytes->at));
    }
    start_section(object, ".data", WRITABLE, 0);
    bind(object, object->globals);
    for (size_t i = 0; i < module->globals.count; i++)
        tg_put_number(code, module->globals.items[i].value, GLOBAL_BYTES);
    tg_put_number(code, module->pages, GLOBAL_BYTES);
    bind(object, object->table);
    for (uint32_t i = 0; i < module->table_size; i++) {
        if (module->table[i] == NO_FUNCTION)
            tg_put_zeros(code, 8);
        else
            tg_put_address(code, object->labels.items[object->functions + module->table[i]], 8);
    }
    if (needs_initializer(module)) {
        start_section(object, ".init_array", WRITABLE, TG_SECTION_TYPE_INIT_ARRAY);
        tg_put_address(code, object->labels.items[object->initializer], 8);
    }
    start_section(object, ".bss", WRITABLE, TG_SECTION_TYPE_NOBITS);
    tg_align(code, 64);
    bind(object, object->memory);
    tg_put_zeros(code, (size_t)(object->memory_grows ? reserved_pages(module) : module->pages) * PAGE_BYTES);
    tg_start_section(code, &(tg_section){.name = ".note.GNU-stack"});
}

static int compare_names(const void *first, const void *second) {
    return strcmp(((const tg_elf_symbol *)first)->name, ((const tg_elf_symbol *)second)->name);
}

size_t finish_object(Object *object) {
    const Module *module = object->module;
    put_data(object);
    tg_elf_symbol *symbols = NEW(object->arena, tg_elf_symbol, module->exports.count);
    for (size_t i = 0; i < module->exports.count; i++) {
        const Export *export = &module->exports.items[i];
        symbols[i] =
            (tg_elf_symbol){export->name, object->labels.items[object->functions + export->function], TG_BINDING_GLOBAL,
                            TG_SYMBOL_FUNCTION, .end = object->labels.items[object->function_ends + export->function]};
    }
    qsort(symbols, module->exports.count, sizeof *symbols, compare_names);
    for (size_t i = 1; i < module->exports.count; i++)
        if (!compare_names(&symbols[i - 1], &symbols[i]))
            fail("'%s' is exported twice", symbols[i].name);
    int size = object->machine->target->finish_elf(&object->code, symbols, module->exports.count);
    if (size < 0) {
        char text[200];
        tg_explain(&object->code, object->machine->tables, text, sizeof text);
        fail("the code cannot be written: %s", text);
    }
    return (size_t)size;
}
