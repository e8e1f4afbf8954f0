// Writes the code buffer's emitters for a bit-field target.
//
// A format of up to 32 bits has a short cut, which only accepts. In it a register, or a small number in several pieces,
// is looked up in a table that gives its bits in their places. An item is those bits inverted, or 0 for an illegal
// value. So an `and` joins the operands, and one test of the result checks them all.
#include "emit/bits/names.h"
#include "emit/bits/steps.h"
#include "emit/code/code.h"

#include <inttypes.h>
#include <tblgen/internal/bits.h>

enum { TABLE_ITEMS = 256, LONGEST_WORD = 4 };

// Ends a condition. It needs no hint, since it leads to a cold function.
#define DOUBT ")\n            break;\n"

// The item for a value is at (value - base) / align.
typedef struct Table {
    const PoolRun *run; // NULL for an operand that has none
    int64_t base;
} Table;

typedef struct Format {
    const Emitter *emitter;
    const BitsTables *bits;
    uint32_t number;
    const tg_bits_format *row;
    Table tables[TG_MAX_OPERANDS];
} Format;

static const tg_bits_slot *slot_of(const Format *format, unsigned operand) {
    return &format->bits->runtime.slots[format->row->slots + operand];
}

static const tg_bits_rule *rule_of(const Format *format, unsigned operand) {
    return &format->bits->runtime.rules[slot_of(format, operand)->rule];
}

static uint32_t item_for(const Format *format, unsigned operand, int64_t value) {
    const tg_bits_slot *slot = slot_of(format, operand);
    const tg_bits_piece *pieces = &format->bits->runtime.pieces[slot->pieces];
    uint64_t code = 0;
    tg_bits_word word = {{0}};
    if (tg_bits_to_code(rule_of(format, operand), format->bits->runtime.pairs, &value, 0, &code))
        return 0;
    for (unsigned i = 0; i < slot->num_pieces; i++)
        tg_bits_put(&word, code, pieces[i].at, pieces[i].from, pieces[i].width);
    return ~(uint32_t)word.half[0];
}

// A register's table starts where its C type does, and has room for all that the type can hold.
static Table table_of(const Format *format, unsigned operand) {
    CodeOutput *code = format->emitter->code;
    const tg_bits_rule *rule = rule_of(format, operand);
    const Type *type = format->bits->formats.items[format->number]->operands[operand].type;
    bool is_register = rule->kind == TG_TYPE_REG;
    Table table = {NULL, is_register ? code->files[type->index]->lowest->id : rule->min};
    uint64_t last = ((uint64_t)rule->max - (uint64_t)table.base) / rule->align;
    unsigned fewest_pieces = is_register || rule->count ? 1 : 2;
    if (rule->computed || last >= TABLE_ITEMS || table.base % rule->align ||
        slot_of(format, operand)->num_pieces < fewest_pieces)
        return table;
    uint32_t items[TABLE_ITEMS];
    for (uint32_t i = 0; i <= last; i++)
        items[i] = item_for(format, operand, table.base + (int64_t)i * rule->align);
    table.run = pool_add(code->output->context, &code->words, items, last + 1);
    return table;
}

static void put_table_name(Buffer *file, const Format *format, unsigned operand) {
    put_atom(file, format->emitter->code->model->name);
    put_run_name(file, rule_of(format, operand)->kind == TG_TYPE_REG ? "_code_registers" : "_code_numbers",
                 format->tables[operand].run);
    put_char(file, '_');
}

// It stands in a function, so that only a program which uses it has it, even without optimisation.
static void put_table(const Format *format, unsigned operand) {
    const Emitter *emitter = format->emitter;
    Buffer *file = emitter->file;
    const PoolRun *run = format->tables[operand].run;
    emitter->code->name.length = 0;
    put_table_name(&emitter->code->name, format, operand);
    if (!start_shared(emitter))
        return;
    put_text(file, "TG_FOLDED uint32_t ");
    put_table_name(file, format, operand);
    put_format(file, "(uint64_t index) {\n    static const uint32_t items[%d] = {",
               rule_of(format, operand)->kind == TG_TYPE_REG ? TABLE_ITEMS : (int)run->count);
    for (uint32_t i = 0; i < run->count; i++) {
        put_text(file, i % 8 ? " " : "\n        ");
        put_bits(file, ((const uint32_t *)(const void *)run->bytes->text)[i]);
        put_char(file, ',');
    }
    put_text(file, "\n    };\n    return index < sizeof items / sizeof *items ? items[index] : 0;\n}\n#endif\n");
}

// A tied use has its def's value, and so needs no check of its own if it takes all that the def does.
static bool is_implied(const Format *format, unsigned operand) {
    unsigned def = slot_of(format, operand)->tied_to;
    const tg_bits_rule *own = rule_of(format, operand), *other = rule_of(format, def == TG_ABSENT ? operand : def);
    return def != TG_ABSENT && !own->count && !own->holes && own->min <= other->min && own->max >= other->max;
}

// Checks an operand without a table, and leaves its code in a variable of its own.
static void put_check(const Format *format, unsigned operand) {
    Buffer *file = format->emitter->file;
    const Output *output = format->emitter->code->output;
    const tg_bits_slot *slot = slot_of(format, operand);
    const tg_bits_rule *rule = rule_of(format, operand);
    put_format(file, "        uint64_t c%u TG_MAYBE_UNUSED = (uint64_t)v%u - %" PRIu64 "u;\n        if (%s", operand,
               operand, (uint64_t)rule->bias, is_biased(rule) ? "!tg_bits_takes(&" : "");
    put_rule_name(file, output, is_biased(rule) ? "rule" : "code", slot->rule);
    if (is_biased(rule))
        put_format(file, ", v%u)" DOUBT, operand);
    else
        put_format(file, "(&v%u, 0, &c%u)" DOUBT, operand, operand);
}

static void put_look_up(const Format *format, unsigned operand) {
    Buffer *file = format->emitter->file;
    put_text(file, "        inverse &= ");
    put_table_name(file, format, operand);
    put_format(file, "(tg_bits_index(v%u, ", operand);
    put_int64(file, format->tables[operand].base);
    put_format(file, ", %d));\n", __builtin_ctz(rule_of(format, operand)->align));
}

static void put_word_of_operands(const Format *format) {
    Buffer *file = format->emitter->file;
    put_text(file, "        uint32_t word = inverse ^ ~fixed;\n");
    for (unsigned i = 0; i < format->row->num_operands; i++) {
        const tg_bits_slot *slot = slot_of(format, i);
        const tg_bits_piece *pieces = &format->bits->runtime.pieces[slot->pieces];
        for (unsigned j = 0; j < slot->num_pieces && !format->tables[i].run; j++)
            put_format(file, "        word += (uint32_t)TG_BITS_MOVE(c%u, %d, %d, %d);\n", i, pieces[j].from,
                       pieces[j].at, pieces[j].width);
    }
}

static void put_joint_steps(const Format *format) {
    Buffer *file = format->emitter->file;
    for (unsigned i = 0; i < format->row->num_distinct; i++) {
        const tg_bits_distinct *distinct = &format->bits->runtime.distinct[format->row->distinct + i];
        put_format(file, "        const tg_bits_distinct distinct%u = ", i);
        put_distinct(file, distinct);
        put_format(file, ";\n        if (tg_bits_overlap(&distinct%u, %s_bits_units_, v%d, v%d)" DOUBT, i,
                   format->emitter->code->model->name->text, distinct->operands[0], distinct->operands[1]);
    }
    if (format->row->rule) {
        put_text(file, "        if (!");
        put_operand_rule(file, format->bits->formats.items[format->number]);
        put_text(file, DOUBT);
    }
}

// Writes a function's name and list, each operand after `before`.
static void put_call(const Format *format, const char *stem, const char *first, const char *before) {
    Buffer *file = format->emitter->file;
    put_format_name(file, format->emitter->code->output, stem, format->number);
    put_text(file, first);
    for (unsigned i = 0; i < format->row->num_operands; i++) {
        put_text(file, ", ");
        put_text(file, before);
        put_char(file, 'v');
        put_decimal(file, i);
    }
    put_char(file, ')');
}

// Both functions return the buffer's new end. The emitter stores that, and so the next one need not load it.
static void put_short_cut(const Format *format) {
    static const char parameters[] = "(tg_code *code, uint32_t opcode, uint32_t fixed";
    Buffer *file = format->emitter->file;
    put_text(file, "TG_CODE_APART uint8_t *");
    put_call(format, "code_slowly", parameters, "int64_t ");
    put_text(file, " {\n    TG_CODE_PUT(opcode, ");
    put_call(format, "put", "(tg_bits_word_of(fixed, 0), code->at_, TG_CODE_ROOM", "");
    put_text(file, ");\n    return code->at_;\n}\nTG_FOLDED uint8_t *");
    put_call(format, "code", parameters, "int64_t ");
    put_text(file, " {\n    do {\n        uint32_t inverse = UINT32_MAX;\n");
    for (unsigned i = 0; i < format->row->num_operands; i++)
        if (!format->tables[i].run && !is_implied(format, i))
            put_check(format, i);
    for (unsigned i = 0; i < format->row->num_operands; i++)
        if (format->tables[i].run)
            put_look_up(format, i);
    put_text(file, "        if (!inverse || tg_code_is_full(code)" DOUBT);
    put_joint_steps(format);
    put_word_of_operands(format);
    put_format(file,
               "        uint8_t *out = code->at_;\n"
               "        return out + tg_bits_store(tg_bits_word_of(word, 0), %d, %d, out, %d);\n"
               "    } while (0);\n    return ",
               format->row->size, format->bits->encodings.unit, format->row->size);
    put_call(format, "code_slowly", "(code, opcode, fixed", "");
    put_text(file, ";\n}\n#endif\n");
}

static const Atom *name_short_cut(const Format *format) {
    CodeOutput *code = format->emitter->code;
    code->name.length = 0;
    put_format_name(&code->name, code->output, "code", format->number);
    return intern(&code->output->context->atoms, code->name.bytes, code->name.length);
}

// A header that has the format's short cut has its tables too.
static void put_shared(Format *format) {
    const Emitter *emitter = format->emitter;
    if (atom_map_get(&emitter->code->shared, name_short_cut(format)) == emitter->file)
        return;
    for (unsigned i = 0; i < format->row->num_operands; i++) {
        format->tables[i] = table_of(format, i);
        if (format->tables[i].run)
            put_table(format, i);
    }
    name_short_cut(format);
    start_shared(emitter);
    put_short_cut(format);
}

void emit_bits_put(const Emitter *emitter) {
    Buffer *file = emitter->file;
    const Output *output = emitter->code->output;
    const Instruction *instruction = emitter->instruction;
    const BitsTables *bits = output->tables->bits;
    uint32_t number = tg_bits_format_of(&bits->encodings, instruction->opcode);
    Format format = {.emitter = emitter, .bits = bits, .number = number, .row = &bits->encodings.formats[number]};
    bool is_short = instruction->size <= LONGEST_WORD;
    if (is_short)
        put_shared(&format);
    put_signature(emitter);
    put_text(file, is_short ? "    code->at_ = " : "    TG_CODE_PUT(");
    if (is_short) {
        put_format_name(file, output, "code", number);
        put_text(file, "(code, ");
        put_opcode(file, output->model, instruction);
        put_text(file, ", ");
        put_bits(file, instruction->bits->bits.half[0]);
    } else {
        put_opcode(file, output->model, instruction);
        put_text(file, ", ");
        put_format_name(file, output, "put", number);
        put_char(file, '(');
        put_word(file, instruction->bits->bits);
        put_text(file, ", code->at_, TG_CODE_ROOM");
    }
    for (size_t i = 0; i < instruction->operand_count; i++) {
        bool is_float = instruction->operands[i].type->print == PRINT_FLOAT;
        put_text(file, is_float ? ", tg_op_float(" : ", ");
        put_argument(emitter, i, 0);
        put_text(file, is_float ? ").value" : "");
    }
    put_text(file, is_short ? ");\n}\n" : "));\n}\n");
}
