// Reads the `encoding` of each bit-field instruction, and accounts for every bit of its word and of its operands.
#include "check/bits/overlap.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { REGISTER_NUMBER_BITS = 31 };

// What the numbers of a class's members have in common.
typedef struct ClassNumbers {
    bool known;
    size_t numbered; // the members before the first that has no number
    uint64_t varying, constant;
    uint64_t sufficient; // bits that are known to tell the members apart
} ClassNumbers;

typedef struct Reader {
    Checker *checker;
    Context *context;
    ClassNumbers *classes; // by Type.index
    const Instruction *instruction;
    BitsEncoding *encoding;
    const Node *keys[MAX_WORD_BITS];     // the range that owns each bit
    const Node *fields[TG_MAX_OPERANDS]; // the first value that names each operand
} Reader;

BytePattern byte_pattern(const Model *model, const Instruction *instruction) {
    BytePattern pattern = {.instruction = instruction};
    tg_bits_store(instruction->bits->fixed, instruction->size, model->unit, pattern.fixed, TG_BITS_MAX_SIZE);
    tg_bits_store(instruction->bits->bits, instruction->size, model->unit, pattern.bits, TG_BITS_MAX_SIZE);
    return pattern;
}

// Returns "bit 7" or "bits 31..25, 7". Where bit 0 is the highest, `top` is the lowest one's number; otherwise 0.
static const char *name_bits(Context *context, tg_bits_word bits, int top) {
    Buffer text = {0};
    bool several = __builtin_popcountll(bits.half[0]) + __builtin_popcountll(bits.half[1]) > 1;
    const char *before = several ? "bits " : "bit ";
    for (int high = MAX_WORD_BITS - 1; high >= 0; high--) {
        int low = high + 1;
        while (low > 0 && tg_bits_get(bits, (unsigned)low - 1, 0, 1))
            low--;
        if (low > high)
            continue;
        put_format(&text, low < high ? "%s%d..%d" : "%s%d", before, top ? top - high : high, top ? top - low : low);
        before = ", ";
        high = low;
    }
    const Atom *atom = intern(&context->atoms, text.bytes, text.length);
    buffer_release(&text);
    return atom->text;
}

static const char *name_word_bits(const Reader *reader, tg_bits_word bits) {
    return name_bits(reader->context, bits, (int)written_bit(reader->checker->model, reader->instruction, 0));
}

static ClassNumbers *class_numbers(Reader *reader, const Type *type) {
    ClassNumbers *numbers = &reader->classes[type->index];
    if (numbers->known)
        return numbers;
    uint64_t any = 0, all = UINT64_MAX;
    for (size_t i = 0; i < type->members.count; i++) {
        const Register *reg = type->members.items[i];
        if (reg->number >= 0 && numbers->numbered == i)
            numbers->numbered++;
        any |= (uint64_t)reg->number;
        all &= (uint64_t)reg->number;
    }
    numbers->known = true;
    numbers->varying = any & ~all;
    numbers->constant = all;
    return numbers;
}

static void fix_bit(Reader *reader, unsigned at, uint64_t value) {
    reader->encoding->owners[at].operand = TG_ABSENT;
    tg_bits_put(&reader->encoding->fixed, 1, at, 0, 1);
    tg_bits_put(&reader->encoding->bits, value, at, 0, 1);
}

// A register's code is its number.
static CodeRange codes_of(Reader *reader, const Type *type) {
    if (type->kind != TG_TYPE_REG)
        return code_range(type);
    const ClassNumbers *numbers = class_numbers(reader, type);
    return (CodeRange){.bits = REGISTER_NUMBER_BITS, .varying = numbers->varying, .constant = numbers->constant};
}

static void give_bit(Reader *reader, unsigned at, unsigned operand, unsigned bit) {
    CodeRange codes = codes_of(reader, reader->instruction->operands[operand].type);
    unsigned source = codes.is_signed && bit >= codes.bits ? codes.bits - 1 : bit;
    if (source >= 64) {
        fix_bit(reader, at, 0);
    } else if (codes.varying >> source & 1) {
        reader->encoding->owners[at] = (OperandBit){(uint8_t)operand, (uint8_t)(bit < 64 ? bit : 63)};
        reader->encoding->held[operand] |= UINT64_C(1) << source;
    } else {
        fix_bit(reader, at, codes.constant >> source);
    }
}

static bool read_constant(Reader *reader, const Node *value, unsigned high, unsigned low) {
    Number number;
    if (!node_number(reader->context, value, "a field's value", &number))
        return false;
    unsigned width = high - low + 1;
    if (number.negative || number.bits > low_bits(width)) {
        report_error(reader->context, value->at, "%s does not fit a field of %u bit%s, which holds 0..%" PRIu64,
                     value->text->text, width, width == 1 ? "" : "s", low_bits(width));
        return false;
    }
    for (unsigned i = 0; i < width; i++)
        fix_bit(reader, low + i, i < 64 ? number.bits >> i : 0);
    return true;
}

// Reads digits between spaces. Returns a negative number if there are none, or too many for a bit of anything.
static int scan_bit(const char **text) {
    *text += strspn(*text, " ");
    size_t digits = strspn(*text, "0123456789");
    int bit = digits && digits < 4 ? (int)strtol(*text, NULL, 10) : -1;
    *text += digits;
    *text += strspn(*text, " ");
    return bit;
}

// Reads slices such as `[12|10:5]` into the field from its high bit down.
static bool read_slices(Reader *reader, const Node *value, const char *text, unsigned operand, StoredField part,
                        unsigned high, unsigned low) {
    const Operand *named = &reader->instruction->operands[operand];
    unsigned width = high - low + 1, count = 0;
    do {
        text++;
        int top = scan_bit(&text), bottom = top;
        if (*text == ':') {
            text++;
            bottom = scan_bit(&text);
        }
        if (top < 0 || bottom < 0 || (*text != '|' && strcmp(text, "]") != 0)) {
            report_error(reader->context, value->at, "cannot read the slices of '%s'", value->text->text);
            report_hint(reader->context, "write single bits and high:low runs, as in %s[12|10:5]", named->name->text);
            return false;
        }
        if (top < bottom) {
            report_error(reader->context, value->at, "a slice names its high bit first: write %d:%d", bottom, top);
            return false;
        }
        if ((unsigned)top >= part.width) {
            report_error(reader->context, value->at, "'%s' has no bit %d: its %s '%s' %s bits %d..0", named->name->text,
                         top, part.name ? "stored field" : "type", (part.name ? part.name : named->type->name)->text,
                         named->type->computed && !part.name ? "stores" : "has", (int)part.width - 1);
            return false;
        }
        for (int bit = top; bit >= bottom; bit--, count++)
            if (count < width)
                give_bit(reader, high - count, operand, part.low + (unsigned)bit);
    } while (*text == '|');
    if (count != width)
        report_error(reader->context, value->at, "'%s' is %u bit%s wide, but its field is %u", value->text->text, count,
                     count == 1 ? "" : "s", width);
    return count == width;
}

// Most machines count a distance in units of its alignment, so a field that holds its zeros is likely a slip.
static void check_stored_zeros(Reader *reader, const Node *value, const Type *type, unsigned width) {
    static const char warning[] = "stored-zero-bits";
    if (type->kind != TG_TYPE_PCREL || type->align == 1 || type->computed || width > type->bits ||
        allows(reader->instruction->record, warning) || allows(type->record, warning))
        return;
    unsigned zeros = (unsigned)__builtin_ctz(type->align);
    report_warning(reader->context, value->at, "the field holds %s of '%s', which 'align: %" PRIu32 "' makes zero [%s]",
                   name_bits(reader->context, tg_bits_word_of(type->align - 1, 0), 0), value->text->text, type->align,
                   warning);
    if (width + zeros <= 64)
        report_hint(
            reader->context,
            "if it counts units of %" PRIu32
            " bytes, write \"%s[%u:%u]\"; 'bits' is the width of the value, not of the field, so '%s' then needs %u",
            type->align, value->text->text, width + zeros - 1, zeros, type->name->text, width + zeros);
}

// Finds the stored field that `imm.name` means, and moves `text` past the name.
static const StoredField *read_stored_field(Reader *reader, const Node *value, const Type *type, const char **text) {
    const Atom *name = intern(&reader->context->atoms, *text + 1, strcspn(*text + 1, "[ "));
    *text += 1 + name->length;
    NearName near = {.wrong = name->text};
    for (size_t i = 0; type->computed && i < type->computed->fields.count; i++) {
        if (type->computed->fields.items[i].name == name)
            return &type->computed->fields.items[i];
        near_name_offer(&near, type->computed->fields.items[i].name->text);
    }
    report_error(reader->context, value->at, "the type '%s' has no stored field '%s'", type->name->text, name->text);
    report_near_name(reader->context, &near);
    return NULL;
}

static bool read_operand_field(Reader *reader, const Node *value, unsigned high, unsigned low) {
    const char *text = value->text->text;
    size_t length = strcspn(text, "[ .");
    const Atom *name = intern(&reader->context->atoms, text, length);
    int found = find_operand(reader->instruction, name);
    if (found == TG_NO_OPERAND) {
        report_unknown_operand(reader->checker, value->at, name, reader->instruction);
        return false;
    }
    int tied_to = reader->instruction->operands[found].tied_to;
    unsigned operand = (unsigned)(tied_to == TG_NO_OPERAND ? found : tied_to);
    if (!reader->fields[operand])
        reader->fields[operand] = value;

    const Type *type = reader->instruction->operands[operand].type;
    if (type->kind == TG_TYPE_REG && class_numbers(reader, type)->numbered < type->members.count) {
        const Register *unnumbered = type->members.items[class_numbers(reader, type)->numbered];
        report_error(reader->context, value->at, "'%s' stands in a field, but '%s' of its class '%s' has no 'number'",
                     name->text, unnumbered->name->text, type->name->text);
        report_note(reader->context, unnumbered->record->at, "'%s' is defined here", unnumbered->name->text);
        return false;
    }
    text += length;
    StoredField whole = {NULL, 0, codes_of(reader, type).bits};
    const StoredField *part = *text == '.' ? read_stored_field(reader, value, type, &text) : &whole;
    if (!part)
        return false;
    text += strspn(text, " ");
    if (part->name && !*text)
        text = intern_format(&reader->context->atoms, "[%u:0]", part->width - 1)->text;
    if (*text == '[')
        return read_slices(reader, value, text, operand, *part, high, low);
    if (*text) {
        report_error(reader->context, value->at, "a field holds one number or one operand, not '%s'",
                     value->text->text);
        return false;
    }
    check_stored_zeros(reader, value, type, high - low + 1);
    for (unsigned at = low; at <= high; at++)
        give_bit(reader, at, operand, at - low);
    return true;
}

static bool claim_bits(Reader *reader, const Node *key, unsigned high, unsigned low) {
    const Node *other = NULL;
    tg_bits_word shared = {{0, 0}};
    for (unsigned at = low; at <= high; at++) {
        other = other ? other : reader->keys[at];
        if (!reader->keys[at])
            reader->keys[at] = key;
        else if (reader->keys[at] == other)
            tg_bits_put(&shared, 1, at, 0, 1);
    }
    if (other) {
        report_error(reader->context, key->at, "two fields own %s", name_word_bits(reader, shared));
        report_note(reader->context, other->at, "the other field is here");
    }
    return !other;
}

static bool read_field(Reader *reader, const Node *key, const Node *value) {
    unsigned high, low;
    if (!read_bit_range(reader->checker, key, 8U * reader->instruction->size, reader->checker->model->counts_from_top,
                        &high, &low) ||
        !claim_bits(reader, key, high, low) || !read_text(reader->checker, value, "a field's value"))
        return false;
    if (!strcmp(value->text->text, "ignored") && find_operand(reader->instruction, value->text) == TG_NO_OPERAND) {
        for (unsigned at = low; at <= high; at++)
            reader->encoding->owners[at].operand = TG_ABSENT;
        return true;
    }
    char first = value->text->text[0];
    bool is_number = isdigit((unsigned char)first) || first == '-';
    return is_number ? read_constant(reader, value, high, low) : read_operand_field(reader, value, high, low);
}

static bool check_all_owned(Reader *reader, Position at) {
    tg_bits_word unowned = {{0, 0}};
    for (unsigned bit = 0; bit < 8U * reader->instruction->size; bit++)
        tg_bits_put(&unowned, !reader->keys[bit], bit, 0, 1);
    if (!unowned.half[0] && !unowned.half[1])
        return true;
    report_error(reader->context, at, "no field owns %s of the %u-byte word", name_word_bits(reader, unowned),
                 reader->instruction->size);
    report_hint(reader->context, "give every bit a number or an operand; a reserved bit is usually 0");
    return false;
}

static bool check_members_differ(Reader *reader, unsigned index) {
    const Operand *operand = &reader->instruction->operands[index];
    ClassNumbers *numbers = class_numbers(reader, operand->type);
    uint64_t held = reader->encoding->held[index];
    if (held && held == numbers->sufficient)
        return true;
    AtomMap seen = {0};
    for (size_t i = 0; i < operand->type->members.count; i++) {
        const Register *const *member = &operand->type->members.items[i];
        uint64_t code = (uint64_t)(*member)->number & held;
        void **place = atom_map_place(&reader->context->arena, &seen, intern(&reader->context->atoms, &code, 8));
        if (*place) {
            const Register *other = *(const Register *const *)*place;
            report_error(reader->context, reader->fields[index]->at,
                         "the field of '%s' cannot tell '%s' (number %d) from '%s' (number %d), both of class '%s'",
                         operand->name->text, other->name->text, other->number, (*member)->name->text,
                         (*member)->number, operand->type->name->text);
            if (other->number == (*member)->number)
                report_note(reader->context, field_position((*member)->record, REGISTER_NUMBER),
                            "'%s' gets its number here", (*member)->name->text);
            else
                report_hint(reader->context, "widen the field, or give the operand a smaller class");
            return false;
        }
        *place = (void *)member;
    }
    numbers->sufficient = held;
    return true;
}

static bool check_operand_held(Reader *reader, unsigned index) {
    const Operand *operand = &reader->instruction->operands[index];
    const Type *type = operand->type;
    int64_t value;
    if (operand->tied_to != TG_NO_OPERAND || (type->kind == TG_TYPE_REG && type->members.count == 1) ||
        only_value(type, &value))
        return true;
    if (!reader->fields[index]) {
        report_error(reader->context, operand->at, "no field of the encoding holds operand '%s'", operand->name->text);
        return false;
    }
    if (type->kind == TG_TYPE_REG)
        return check_members_differ(reader, index);
    uint64_t lost = codes_of(reader, type).varying & ~reader->encoding->held[index];
    if (!lost)
        return true;
    report_error(reader->context, reader->fields[index]->at, "no field holds %s of '%s'",
                 name_bits(reader->context, tg_bits_word_of(lost, 0), 0), operand->name->text);
    report_note(reader->context, type->record->at, "its type '%s' %s %u bits", type->name->text,
                type->computed ? "stores" : "has", code_range(type).bits);
    if (!type->computed && !(lost & (lost + type->align)) && (lost & type->align))
        report_hint(reader->context, "if the low bits are always zero, give the type 'align: %" PRIu64 "'",
                    lost + type->align);
    return false;
}

// Whether the instruction is one that a word of fields can hold at all.
static bool check_shape(Reader *reader, const Node *fields) {
    const Instruction *instruction = reader->instruction;
    if (!node_expect(reader->context, fields, NODE_MAP, "encoding"))
        return false;
    if (instruction->size < 1 || instruction->size > TG_BITS_MAX_SIZE) {
        report_error(reader->context, field_position(instruction->record, INSTRUCTION_SIZE),
                     "an instruction with an 'encoding' needs a 'size' of 1 to %d bytes", TG_BITS_MAX_SIZE);
        return false;
    }
    unsigned unit = reader->checker->model->unit;
    if (unit && instruction->size % unit) {
        report_error(reader->context, field_position(instruction->record, INSTRUCTION_SIZE),
                     "a size of %u bytes is not a whole number of the target's units of %u", instruction->size, unit);
        return false;
    }
    for (unsigned i = 0; i < instruction->operand_count; i++) {
        const Operand *operand = &instruction->operands[i];
        if (operand->type->kind == TG_TYPE_REG && !operand->type->members.count) {
            report_error(reader->context, operand->at, "'%s' cannot be encoded: its class '%s' has no members",
                         operand->name->text, operand->type->name->text);
            return false;
        }
        if (operand->type->kind == TG_TYPE_MEM || operand->type->kind == TG_TYPE_OPAQUE) {
            bool is_memory = operand->type->kind == TG_TYPE_MEM;
            report_error(reader->context, operand->at, "bit fields cannot hold '%s', whose type is of kind '%s'",
                         operand->name->text, is_memory ? "mem" : "opaque");
            if (is_memory)
                report_hint(reader->context, "use a register and an immediate, and name them under 'memory'");
            return false;
        }
    }
    return true;
}

static const BitsEncoding *read_encoding(Reader *reader, const Node *fields) {
    if (!check_shape(reader, fields))
        return NULL;
    size_t size = sizeof(BitsEncoding) + sizeof(OperandBit) * 8 * reader->instruction->size;
    reader->encoding = arena_alloc(&reader->context->arena, 1, size);
    bool read = true;
    for (size_t i = 0; i < fields->count; i++)
        read &= read_field(reader, node_key(fields, i), node_value(fields, i));
    // A bit or an operand that is left over may only be the echo of a fault before it.
    if (!read || !check_all_owned(reader, fields->at))
        return NULL;
    for (unsigned i = 0; i < reader->instruction->operand_count; i++)
        read &= check_operand_held(reader, i);
    return read ? reader->encoding : NULL;
}

void check_bits_encodings(Checker *checker) {
    Model *model = checker->model;
    ClassNumbers *classes = NEW_ARRAY(&checker->context->arena, ClassNumbers, model->class_count);
    for (size_t i = 0; i < model->instructions.count; i++) {
        Instruction *instruction = model->instructions.items[i];
        const Node *fields = instruction->record->fields[INSTRUCTION_ENCODING];
        if (instruction->faulty || !fields)
            continue;
        checking(checker, instruction->record);
        Reader reader = {
            .checker = checker, .context = checker->context, .classes = classes, .instruction = instruction};
        instruction->bits = read_encoding(&reader, fields);
        instruction->faulty = !instruction->bits;
    }
    check_bits_overlaps(checker);
}
