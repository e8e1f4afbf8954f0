// Makes a code buffer into a relocatable ELF file.
//
// The file is its header, the code of all sections, the symbols, the relocations, the section headers, and the names.
#include "../code/trial.h"

enum { SHT_SYMTAB = 2, SHT_STRTAB = 3, SHT_RELA = 4, SHF_INFO_LINK = 0x40, STT_SECTION = 3, ET_REL = 1 };
enum { MOST_SYMBOL_TYPE = 15 };
enum { SHN_LORESERVE = 0xff00, SHN_ABS = 0xfff1, SHN_COMMON = 0xfff2 };
// The sections that the writer adds come first, so that their numbers are fixed.
enum { NAMES = 1, SYMBOLS, FIRST_SECTION };
enum { HEADER_ROOM = 64, ELFOSABI_GNU = 3 };
// A link is one relocation entry. With this flag it refers to a local symbol that is made for it: see put_mark.
enum { LINK_MARKS = 1 };

// The tables are written twice: without a file, to learn where each starts, and then into the file.
typedef struct Writer {
    tg_code *code;
    const tg_elf_symbol *symbols;
    size_t num_symbols;
    uint8_t *file;
    uint64_t at, name_at, names; // places in the file
    unsigned word;               // the bytes of an address
    uint32_t first_link, size;   // the first item after the code's, and the size of the code
    uint32_t next_symbol, num_sections;
    bool is_gnu;
    uint32_t subject; // the item for which a symbol or a relocation is being written
} Writer;

RARE static void refuse_subject(const Writer *writer) {
    const tg_code_client *client = writer->code->client_;
    tg_code_fail(writer->code, fault(TG_ERROR_RANGE), TG_NO_OPCODE);
    if (client)
        client->report_too_wide(client->context, writer->subject);
}

// A 32-bit file has only four bytes for a symbol's value, its size and an addend. They may be signed or unsigned.
RARE static void put(Writer *writer, uint64_t value, unsigned size) {
    if (size == 4 && !tg_value_in_range((int64_t)value, INT32_MIN, UINT32_MAX))
        refuse_subject(writer);
    if (writer->file)
        put_in_order(writer->file + writer->at, value, size, writer->code->target_->big_endian);
    writer->at += size;
}

// Writes fields of the sizes that `sizes` has as digits, where a w is an address.
RARE static void put_fields(Writer *writer, const char *sizes, const uint64_t *values) {
    for (; *sizes; sizes++)
        put(writer, *values++, *sizes == 'w' ? writer->word : (unsigned)(*sizes - '0'));
}

// Adds the two texts as one name, and returns its offset.
RARE static uint32_t add_name(Writer *writer, const char *start, const char *rest) {
    uint64_t offset = writer->name_at - writer->names;
    for (char next = 1; next; writer->name_at++) {
        next = (char)(*start ? *start++ : *rest++);
        if (writer->file)
            writer->file[writer->name_at] = (uint8_t)next;
    }
    return (uint32_t)offset;
}

RARE static uint32_t put_symbol(Writer *writer, const char *name, uint64_t value, uint64_t size, unsigned info,
                                unsigned visibility, unsigned section) {
    uint64_t offset = name ? add_name(writer, "", name) : 0;
    if (writer->word == 8)
        put_fields(writer, "411288", (uint64_t[]){offset, info, visibility, section, value, size});
    else
        put_fields(writer, "444112", (uint64_t[]){offset, value, size, info, visibility, section});
    return writer->next_symbol++;
}

static uint64_t offset_in_section(const tg_code *code, const Item *label) {
    return address_of(code, label) - (label->flags & LABEL_ABSOLUTE ? 0 : section_start(code, label->section));
}

RARE static void put_named(Writer *writer, const tg_elf_symbol *symbol) {
    tg_code *code = writer->code;
    unsigned info = (unsigned)symbol->binding << 4 | symbol->type, section = symbol->common_align ? SHN_COMMON : 0;
    uint64_t value = symbol->common_align, size = symbol->size;
    if (symbol->type == TG_SYMBOL_FILE) {
        put_symbol(writer, symbol->name, 0, 0, info, 0, SHN_ABS);
        return;
    }
    Item *label = item_at(code, writer->subject = symbol->label.id_);
    if (label->flags & LABEL_BOUND) {
        section = label->flags & LABEL_ABSOLUTE ? SHN_ABS : item_at(code, label->section)->part.index;
        value = offset_in_section(code, label);
    }
    if (symbol->end.id_)
        size += address_of(code, item_at(code, symbol->end.id_)) - address_of(code, label);
    if ((int64_t)size < 0)
        refuse_subject(writer);
    writer->is_gnu |= symbol->type == TG_SYMBOL_INDIRECT_FUNCTION;
    uint32_t number = put_symbol(writer, symbol->name, value, size, info, symbol->visibility, section);
    if ((symbol->binding != TG_BINDING_LOCAL) == ((label->flags & LABEL_GLOBAL) != 0))
        label->label.symbol = number;
}

// Where a section and an offset do not tell the linker enough, a place gets a symbol. The link keeps its number.
// A label gets only one, since each symbol has its own entry in the global offset table.
RARE static void put_mark(Writer *writer, Item *link) {
    const tg_code *code = writer->code;
    writer->subject = link->payload;
    Item *label = link->to.label ? item_at(code, link->to.label) : NULL;
    uint32_t section = label ? label->section : link->section;
    uint64_t value = label ? offset_in_section(code, label) : link->size - section_start(code, section);
    link->shift = put_symbol(writer, ".L", value, 0, 0, 0,
                             label && label->flags & LABEL_ABSOLUTE ? SHN_ABS : item_at(code, section)->part.index);
    if (label)
        label->label.symbol = link->shift;
}

// Returns how many symbols are local. Each section has one, in the sections' order, and put_link relies on that.
RARE static uint32_t put_symbols(Writer *writer) {
    tg_code *code = writer->code;
    writer->next_symbol = 0;
    put_symbol(writer, NULL, 0, 0, 0, 0, 0);
    for (uint32_t index = FIRST_SECTION; index < writer->num_sections; index++)
        put_symbol(writer, NULL, 0, 0, STT_SECTION, 0, index);
    for (size_t i = 0; i < writer->num_symbols; i++)
        if (writer->symbols[i].binding == TG_BINDING_LOCAL)
            put_named(writer, &writer->symbols[i]);
    for (uint32_t number = writer->first_link; number < code->count_; number++)
        if (item_at(code, number)->flags & LINK_MARKS)
            put_mark(writer, item_at(code, number));
    uint32_t locals = writer->next_symbol;
    for (size_t i = 0; i < writer->num_symbols; i++)
        if (writer->symbols[i].binding != TG_BINDING_LOCAL)
            put_named(writer, &writer->symbols[i]);
    return locals;
}

RARE static void put_link(Writer *writer, const Item *link) {
    const tg_code *code = writer->code;
    const Item *label = item_at(code, link->to.label);
    uint64_t addend = (uint64_t)link->to.addend;
    writer->subject = link->payload;
    uint64_t symbol = link->flags & LINK_MARKS ? link->shift : label->label.symbol;
    if (!symbol) {
        symbol = item_at(code, label->section)->part.index - FIRST_SECTION + 1U;
        addend += offset_in_section(code, label);
    }
    uint64_t info = symbol << (writer->word == 8 ? 32 : 8) | code->target_->relocations[link->to.other].elf;
    put_fields(writer, "www", (uint64_t[]){link->offset - section_start(code, link->section), info, addend});
}

// The fields are the type, the flags, the offset, the size, the link, the info, the alignment and an entry's size.
RARE static void put_header(Writer *writer, uint32_t name, const uint64_t *fields) {
    put(writer, name, 4);
    put_fields(writer, "4w", fields);
    put(writer, 0, writer->word);
    put_fields(writer, "ww44ww", fields + 2);
}

static uint32_t next_section(const Writer *writer, uint32_t number) {
    while (++number < writer->first_link && item_at(writer->code, number)->kind != ITEM_SECTION)
        continue;
    return number;
}

static uint32_t flags_of(const tg_code *code) {
    const tg_code_encoder *encoder = code->encoder_;
    return code->features && encoder->num_elf_choices
               ? tg_elf_flags_for(encoder->elf_choices, encoder->num_elf_choices, code->features)
               : encoder->elf_flags;
}

static uint32_t section_size(const Writer *writer, uint32_t number) {
    uint32_t next = next_section(writer, number);
    return (next < writer->first_link ? start_of(writer->code, next) : writer->size) -
           section_start(writer->code, number);
}

// Returns how many headers it wrote. The links are in the order of their sections, and start at `at` in the file.
RARE static uint32_t put_section_headers(Writer *writer, uint64_t at, uint64_t content_end) {
    const tg_code *code = writer->code;
    uint32_t count = 0;
    for (uint32_t number = 0; number < writer->first_link; number = next_section(writer, number)) {
        const Item *item = item_at(code, number);
        if (!item->part.index)
            continue;
        uint64_t offset = HEADER_ROOM + (uint64_t)section_start(code, number);
        put_header(writer, add_name(writer, "", item->part.name),
                   (uint64_t[]){item->part.type ? item->part.type : (unsigned)TG_SECTION_TYPE_PROGBITS,
                                item->part.flags, offset < content_end ? offset : content_end,
                                section_size(writer, number), 0, 0, UINT64_C(1) << item->part.align_shift,
                                item->part.entry_size});
        count++;
    }
    for (uint32_t number = writer->first_link; number < code->count_; count++) {
        uint32_t section = item_at(code, number)->section;
        uint64_t entry = 3 * writer->word, size = 0;
        for (; number < code->count_ && item_at(code, number)->section == section; number++)
            size += entry;
        const Item *item = item_at(code, section);
        put_header(writer, add_name(writer, ".rela", item->part.name),
                   (uint64_t[]){SHT_RELA, SHF_INFO_LINK, at, size, SYMBOLS, item->part.index, writer->word, entry});
        at += size;
    }
    return count;
}

// The names come last, and their place and size are those that the pass before found. Returns the file's size.
RARE static uint64_t put_tables(Writer *writer, uint64_t content_end) {
    const tg_code *code = writer->code;
    uint64_t names_size = writer->name_at - writer->names, word = writer->word;
    writer->name_at = writer->names;
    add_name(writer, "", "");
    for (writer->at = content_end; writer->at % 8;)
        put(writer, 0, 1);
    uint64_t symbols = writer->at, locals = put_symbols(writer), links = writer->at;
    for (uint32_t number = writer->first_link; number < code->count_; number++)
        put_link(writer, item_at(code, number));

    uint64_t headers = writer->at;
    writer->subject = 0;
    put_header(writer, 0, (uint64_t[8]){0});
    put_header(writer, add_name(writer, "", ".strtab"),
               (uint64_t[]){SHT_STRTAB, 0, writer->names, names_size, 0, 0, 1, 0});
    put_header(writer, add_name(writer, "", ".symtab"),
               (uint64_t[]){SHT_SYMTAB, 0, symbols, links - symbols, NAMES, locals, word, 2 * word + 8});
    uint32_t count = FIRST_SECTION + put_section_headers(writer, links, content_end);
    writer->name_at += writer->at - writer->names;
    writer->names = writer->at;

    writer->at = 0;
    put_fields(writer, "111111118",
               (uint64_t[]){0x7f, 'E', 'L', 'F', word / 4, code->target_->big_endian ? 2 : 1, 1,
                            writer->is_gnu ? ELFOSABI_GNU : 0, 0});
    put_fields(writer, "224www4222222",
               (uint64_t[]){ET_REL, code->encoder_->elf_machine, 1, 0, 0, headers, flags_of(code), 3 * word + 40, 0, 0,
                            6 * word + 16, count, NAMES});
    while (writer->at < HEADER_ROOM)
        put(writer, 0, 1);
    // A section's number has 16 bits, and in a 32-bit file's relocation a symbol's number has 24.
    return count < SHN_LORESERVE && (word == 8 || writer->next_symbol < 1 << 24) ? writer->name_at : UINT64_MAX;
}

// Marks a label as named, since that decides what is left to the linker. put_named later sets its symbol's number.
RARE static int mark_symbol(tg_code *code, const tg_elf_symbol *symbol) {
    if (symbol->binding > TG_BINDING_WEAK || symbol->type > MOST_SYMBOL_TYPE ||
        symbol->visibility > TG_VISIBILITY_PROTECTED)
        return fault(TG_ERROR_RANGE);
    if (symbol->common_align & (symbol->common_align - 1))
        return fault(TG_ERROR_ALIGN);
    if (symbol->type == TG_SYMBOL_FILE)
        return symbol->binding == TG_BINDING_LOCAL ? 0 : fault(TG_ERROR_KIND);
    if (!is_label(code, symbol->label.id_) || (symbol->end.id_ && !is_label(code, symbol->end.id_)))
        return fault(TG_ERROR_LABEL);
    Item *label = item_at(code, symbol->label.id_);
    const Item *end = symbol->end.id_ ? item_at(code, symbol->end.id_) : NULL;
    bool is_bound = label->flags & LABEL_BOUND;
    if ((!is_bound && (symbol->binding == TG_BINDING_LOCAL || end)) || (end && !(end->flags & LABEL_BOUND)))
        return fault(TG_ERROR_UNBOUND);
    if ((is_bound ? symbol->common_align : label->label.symbol) || (end && end->section != label->section))
        return fault(end ? TG_ERROR_SECTION : TG_ERROR_BOUND_TWICE);
    label->flags |= symbol->binding == TG_BINDING_LOCAL ? 0 : LABEL_GLOBAL;
    if (symbol->binding == TG_BINDING_WEAK || symbol->type == TG_SYMBOL_INDIRECT_FUNCTION)
        label->flags |= LABEL_LOOSE;
    label->label.symbol = 1;
    return 0;
}

// Without this section, linkers take it that the code needs a stack which can be executed.
RARE static void add_stack_note(tg_code *code) {
    static const char name[] = ".note.GNU-stack";
    for (uint32_t number = 0; number < code->count_; number++) {
        size_t same = 0;
        const Item *item = item_at(code, number);
        while (item->kind == ITEM_SECTION && same < sizeof name && item->part.name[same] == name[same])
            same++;
        if (same == sizeof name)
            return;
    }
    tg_start_section(code, &(tg_section){.name = name});
}

RARE static void add_links(tg_code *code, uint32_t number) {
    Trial trial;
    tg_inst inst;
    if (tg_code_try(&trial, code, number, &inst) < 0)
        return;
    for (const Link *link = trial.written.links; link < trial.written.links + trial.written.num_links; link++) {
        Item *item = tg_code_add(code, ITEM_LINK, 0);
        if (!item)
            return;
        Item *label = item_at(code, link->label);
        item->offset = (uint32_t)trial.address + link->offset;
        item->size = link->place;
        item->payload = number;
        item->section = trial.section;
        item->to.label = link->label;
        item->to.addend = link->addend;
        item->to.other = link->relocation;
        if (!link->label) {
            item->flags = LINK_MARKS;
        } else if (!label->label.symbol &&
                   (label->flags & LABEL_ABSOLUTE || code->target_->relocations[link->relocation].linker_only ||
                    item_at(code, label->section)->part.flags & TG_SECTION_MERGE)) {
            item->flags = LINK_MARKS;
            label->label.symbol = 1;
        }
    }
}

// Whether a section that takes no room in the file has anything that would be lost.
RARE static bool has_content(const Writer *writer, uint32_t first) {
    const tg_code *code = writer->code;
    uint32_t end = next_section(writer, first);
    for (uint32_t number = first + 1; number < end; number++) {
        const Item *item = item_at(code, number);
        bool is_pad = item->kind == ITEM_FILL || item->kind == ITEM_ALIGN || item->kind == ITEM_ORIGIN;
        if (item->kind != ITEM_LABEL && (!is_pad || item->detail))
            return true;
    }
    return item_at(code, first)->offset != stream_offset_of(code, end);
}

// Numbers the sections, and returns the first item after the last that has bytes in the file.
RARE static uint32_t number_sections(Writer *writer) {
    tg_code *code = writer->code;
    // The section that a buffer starts with is left out if nothing is in it.
    bool is_used = section_size(writer, 0);
    for (uint32_t number = 1; number < writer->first_link; number++) {
        const Item *item = item_at(code, number);
        is_used |=
            item->kind == ITEM_LABEL && (item->flags & (LABEL_BOUND | LABEL_ABSOLUTE)) == LABEL_BOUND && !item->section;
    }
    uint32_t end = next_section(writer, 0);
    for (uint32_t number = is_used ? 0 : end; number < writer->first_link; number = next_section(writer, number)) {
        Item *item = item_at(code, number);
        item->part.index = (uint16_t)writer->num_sections++;
        if (item->part.type != TG_SECTION_TYPE_NOBITS && section_size(writer, number))
            end = next_section(writer, number);
        if (item->part.type == TG_SECTION_TYPE_NOBITS && has_content(writer, number))
            tg_code_fail(code, fault(TG_ERROR_SECTION), TG_NO_OPCODE);
    }
    return end;
}

RARE int tg_code_finish_elf(tg_code *code, const tg_code_encoder *encoder, const tg_elf_symbol *symbols, size_t count) {
    if (encoder->target != code->target_ || !encoder->elf_machine || code->finished_)
        return tg_code_fail(code, fault(code->finished_ ? TG_ERROR_FINISHED : TG_ERROR_UNSUPPORTED), TG_NO_OPCODE);
    code->encoder_ = encoder;
    tg_put_constants(code);
    tg_code_pass_data(code, 0, 0);
    // The first section was started before the features were known.
    if (!code->error && item_at(code, 0)->part.align_shift < tg_code_shift(code))
        item_at(code, 0)->part.align_shift = tg_code_shift(code);
    add_stack_note(code);
    for (size_t i = 0; i < count; i++)
        tg_code_is_fine(code, mark_symbol(code, &symbols[i]), TG_NO_OPCODE);
    code->is_object_ = true;
    int size = code->error ? code->error : tg_code_lay_out(code);
    if (!tg_code_is_fine(code, size, TG_NO_OPCODE))
        return code->error;

    Writer writer = {code,
                     symbols,
                     count,
                     .word = code->target_->address_bits > 32 ? 8 : 4,
                     .first_link = code->count_,
                     .size = (uint32_t)size,
                     .num_sections = FIRST_SECTION};
    uint32_t end = number_sections(&writer);
    uint64_t content_end = HEADER_ROOM + (uint64_t)(end < code->count_ ? start_of(code, end) : writer.size);
    size_t lead = HEADER_ROOM + lead_of(code, end);
    for (uint32_t number = 1; number < writer.first_link; number++) {
        unsigned kind = item_at(code, number)->kind;
        if (kind == ITEM_DATA || kind == ITEM_FIELD || kind >= ITEM_BRANCH)
            add_links(code, number);
    }
    uint64_t file_size = put_tables(&writer, content_end), used = (uint64_t)(code->at_ - code->bytes);
    uint64_t room = file_size > used + lead ? file_size - used : lead;
    if (code->error || !tg_code_reserve(code, room < INT32_MAX ? (size_t)room : INT32_MAX))
        return code->error;
    tg_code_write(code, HEADER_ROOM, lead, end);
    writer.file = code->bytes;
    put_tables(&writer, content_end);
    return code->error ? code->error : (int)file_size;
}
