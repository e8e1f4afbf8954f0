// The sections and symbols with which PREFIX_finish_elf makes a code buffer into a relocatable ELF file.
#ifndef TBLGEN_ELF_H
#define TBLGEN_ELF_H

#include <tblgen/code.h>

#ifdef __cplusplus
extern "C" {
#endif

// All of these are ELF's own numbers: a section's flags and type, and a symbol's binding, type and visibility.
enum {
    TG_SECTION_WRITE = 1,
    TG_SECTION_ALLOC = 2,
    TG_SECTION_EXECUTE = 4,
    TG_SECTION_MERGE = 16,
    TG_SECTION_STRINGS = 32
};
enum {
    TG_SECTION_TYPE_PROGBITS = 1,
    TG_SECTION_TYPE_NOTE = 7,
    TG_SECTION_TYPE_NOBITS = 8, // takes only tg_put_zeros, tg_align and labels
    TG_SECTION_TYPE_INIT_ARRAY = 14,
    TG_SECTION_TYPE_FINI_ARRAY,
    TG_SECTION_TYPE_PREINIT_ARRAY
};
enum { TG_BINDING_LOCAL, TG_BINDING_GLOBAL, TG_BINDING_WEAK };
enum { TG_SYMBOL_NOTYPE, TG_SYMBOL_OBJECT, TG_SYMBOL_FUNCTION, TG_SYMBOL_FILE = 4, TG_SYMBOL_INDIRECT_FUNCTION = 10 };
enum { TG_VISIBILITY_DEFAULT, TG_VISIBILITY_INTERNAL, TG_VISIBILITY_HIDDEN, TG_VISIBILITY_PROTECTED };

typedef struct tg_section {
    const char *name; // borrowed until the buffer is finished
    uint16_t flags;
    uint8_t type;        // 0 stands for TG_SECTION_TYPE_PROGBITS
    uint16_t entry_size; // of the pieces that TG_SECTION_MERGE lets the linker share
} tg_section;

// Ends the present section, which at first is .text. A name may come again: the linker joins its sections.
// tg_finish puts the sections one after the other.
void tg_start_section(tg_code *code, const tg_section *section);

// A name for a label. One whose label is never bound is defined by another file, and must not be local.
typedef struct tg_elf_symbol {
    const char *name;
    tg_label label; // none for TG_SYMBOL_FILE
    uint8_t binding, type, visibility;
    tg_label end; // if there is one, the distance to it is added to the size
    uint64_t size;
    uint32_t common_align; // if not 0, the label is not bound, and the linker finds room for `size` bytes
} tg_elf_symbol;

#ifdef __cplusplus
}
#endif

#endif
