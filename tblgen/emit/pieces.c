// The pieces of C that all the emitters write.
#include "emit/output.h"

#include <string.h>

void put_code(Buffer *file, const Model *model, const char *text) {
    for (const char *mark; (mark = strchr(text, '$')); text = mark + 2) {
        if (mark[1] != 'p' && mark[1] != 'P')
            internal_error("a stray $ in emitted code");
        put_bytes(file, text, (size_t)(mark - text));
        put_atom(file, mark[1] == 'p' ? model->name : model->upper_name);
    }
    put_text(file, text);
}

static inline void put_prefixed(Buffer *file, const Model *model, const char *stem, const Atom *word) {
    size_t stem_length = strlen(stem), length = model->upper_name->length + 1 + stem_length + word->length;
    char *end = buffer_reserve(file, length + ATOM_WORD);
    file->length += length;
    end = copy_atom(end, model->upper_name);
    *end++ = '_';
    memcpy(end, stem, stem_length + 1);
    copy_atom(end + stem_length, word);
}

static inline void put_any_constant(Buffer *file, const Model *model, const char *stem, const Atom *name) {
    put_prefixed(file, model, stem, name);
    if (!name->is_word) {
        file->length -= name->length;
        put_c_name(file, name);
    }
}

void put_constant(Buffer *file, const Model *model, const char *stem, const Atom *name) {
    put_any_constant(file, model, stem, name);
}

void put_opcode(Buffer *file, const Model *model, const Instruction *instruction) {
    put_prefixed(file, model, "", instruction->c_name);
}

void put_register(Buffer *file, const Model *model, const Register *reg) {
    if (reg)
        put_any_constant(file, model, "REG_", reg->name);
    else
        put_text(file, "TG_NO_REG");
}

void put_type(Buffer *file, const Model *model, const Type *type) {
    put_constant(file, model, type->kind == TG_TYPE_REG ? "CLASS_" : "TYPE_", type->name);
}

void put_int64(Buffer *file, int64_t value) {
    if (value == INT64_MIN || value == INT64_MAX) {
        put_text(file, value < 0 ? "INT64_MIN" : "INT64_MAX");
        return;
    }
    if (value < 0)
        put_char(file, '-');
    put_decimal(file, (uint64_t)(value < 0 ? -value : value));
}

void put_bits(Buffer *file, uint64_t bits) {
    (bits ? put_hex : put_decimal)(file, bits);
}

static void put_c_character(Buffer *file, char character, char quote, bool digit_follows) {
    unsigned char byte = (unsigned char)character;
    if (character == quote || character == '\\' || character == '?')
        put_bytes(file, (char[]){'\\', character}, 2);
    else if (!byte && !digit_follows)
        put_text(file, "\\0");
    else if (byte < ' ' || byte > '~')
        put_bytes(file, (char[]){'\\', (char)('0' + byte / 64), (char)('0' + byte / 8 % 8), (char)('0' + byte % 8)}, 4);
    else
        put_char(file, character);
}

void put_c_string(Buffer *file, const char *text, size_t length) {
    put_char(file, '"');
    for (size_t i = 0; i < length; i++) {
        size_t plain = i;
        while (i < length && text[i] >= ' ' && text[i] <= '~' && text[i] != '"' && text[i] != '\\' && text[i] != '?')
            i++;
        put_bytes(file, text + plain, i - plain);
        if (i < length)
            put_c_character(file, text[i], '"', i + 1 < length && text[i + 1] >= '0' && text[i + 1] <= '9');
    }
    put_char(file, '"');
}

enum { LONGEST_STRING = 4095 }; // that C11 guarantees

void put_atom_array(Buffer *file, const Atom *text) {
    if (!text->is_word || text->length >= LONGEST_STRING) {
        put_char_array(file, text->text, text->length + 1);
        return;
    }
    put_char(file, '"');
    put_atom(file, text);
    put_char(file, '"');
}

void put_char_array(Buffer *file, const char *text, size_t size) {
    if (size && size <= LONGEST_STRING && !text[size - 1]) {
        put_c_string(file, text, size - 1);
        return;
    }
    put_char(file, '{');
    for (size_t i = 0; i < size; i++) {
        put_text(file, i ? ", '" : "'");
        put_c_character(file, text[i], '\'', false);
        put_char(file, '\'');
    }
    put_char(file, '}');
}

// A line break would end the comment, and a final backslash, or the trigraph for one, would prolong it. Compilers warn
// of the characters that change the direction of text, which UTF-8 starts with E2 80 or E2 81.
void put_comment_text(Buffer *file, const Atom *text) {
    const unsigned char *bytes = (const unsigned char *)text->text;
    size_t length = text->length;
    while (length && bytes[length - 1] <= ' ')
        length--;
    for (size_t i = 0; i < length; i++) {
        bool turns = bytes[i] == 0xe2 && i + 2 < length &&
                     ((bytes[i + 1] == 0x80 && bytes[i + 2] >= 0xa8 && bytes[i + 2] <= 0xae) ||
                      (bytes[i + 1] == 0x81 && bytes[i + 2] >= 0xa6 && bytes[i + 2] <= 0xa9));
        put_char(file, (char)(turns || bytes[i] < ' ' || bytes[i] == 0x7f ? ' ' : text->text[i]));
        if (bytes[i] == '?' && bytes[i + 1] == '?')
            put_char(file, ' ');
        i += turns ? 2 : 0;
    }
    if (length && bytes[length - 1] >= '\\' && (bytes[length - 1] == '\\' || file->bytes[file->length - 1] == ' '))
        put_text(file, " .");
}

void put_numbers(Buffer *file, const char *name, const void *items, size_t item_size, size_t count) {
    enum { PER_LINE = 16 };
    put_format(file, "static const uint%zu_t %s[] = {", 8 * item_size, name);
    for (size_t i = 0; i < count; i++) {
        put_text(file, i % PER_LINE ? " " : "\n    ");
        if (item_size == sizeof(uint64_t))
            put_hex(file, ((const uint64_t *)items)[i]);
        else if (item_size == sizeof(uint32_t))
            put_decimal(file, ((const uint32_t *)items)[i]);
        else
            put_decimal(file, item_size == 1 ? ((const uint8_t *)items)[i] : ((const uint16_t *)items)[i]);
        put_char(file, ',');
    }
    put_text(file, count ? "\n};\n\n" : "0};\n\n");
}

void put_run_offsets(Buffer *file, const char *stem, const Pool *pool) {
    if (!pool->runs.count)
        return;
    put_text(file, "enum {\n");
    for (size_t i = 0; i < pool->runs.count; i++) {
        put_text(file, "    ");
        put_run_name(file, stem, pool->runs.items[i]);
        if (i && pool->runs.items[i - 1]->count != 1) {
            put_text(file, " = ");
            put_run_name(file, stem, pool->runs.items[i - 1]);
            put_text(file, " + ");
            put_decimal(file, pool->runs.items[i - 1]->count);
        }
        put_text(file, ",\n");
    }
    put_text(file, "};\n\n");
}

void put_text_pool(Buffer *file, const char *name, const char *stem, const Pool *pool) {
    put_format(file, "static const struct %s {\n", name);
    for (size_t i = 0; i < pool->runs.count; i++) {
        if (!pool->runs.items[i]->count)
            internal_error("an empty run in a pool of text");
        put_text(file, "    char ");
        put_run_name(file, stem, pool->runs.items[i]);
        put_char(file, '[');
        put_decimal(file, pool->runs.items[i]->count);
        put_text(file, "];\n");
    }
    put_format(file, pool->runs.count ? "} %s = {\n" : "    char none;\n} %s = {\n    0,\n", name);
    for (size_t i = 0; i < pool->runs.count; i++) {
        put_text(file, "    ");
        put_char_array(file, pool->runs.items[i]->bytes->text, pool->runs.items[i]->count);
        put_text(file, ",\n");
    }
    put_text(file, "};\n\n");
}
