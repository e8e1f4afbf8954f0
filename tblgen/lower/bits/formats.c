// Turns each encoding into its fixed bits and a format, which instructions with the same fields share.
#include "lower/bits/tables.h"
#include "lower/formula.h"

#include <stdlib.h>
#include <string.h>
#include <tblgen/internal/bits.h>

typedef struct Builder {
    Context *context;
    BitsTables *bits;
    Pool rules, pairs, pieces, slots, distinct, units, formats, formulas, computed;
    AtomMap known_rules, known_distinct, known_tables;
    LIST(int64_t) values;
    LIST(uint16_t) codes;
} Builder;

// In place of the held bits of a tied use, whose code is its def's register.
static const uint64_t CODE_IS_ID = UINT64_MAX;

// Codes leave out the low bits of a register's number that the word does not hold.
static unsigned code_shift(const Type *type, uint64_t held) {
    return type->kind == TG_TYPE_REG && held ? (unsigned)__builtin_ctzll(held) : 0;
}

static int compare_pairs(const void *first, const void *second) {
    int64_t one = ((const tg_bits_pair *)first)->key, other = ((const tg_bits_pair *)second)->key;
    return (one > other) - (one < other);
}

// Narrows a rule to the values of `pairs`, which has room for as many again. Holes serve where a bias can.
static void restrict_rule(Builder *builder, tg_bits_rule *rule, tg_bits_pair *pairs, size_t given) {
    qsort(pairs, given, sizeof *pairs, compare_pairs);
    size_t count = 0;
    for (size_t i = 0; i < given; i++)
        if (!count || pairs[i].key != pairs[count - 1].key)
            pairs[count++] = pairs[i];

    bool biased = true;
    uint64_t present = 0, span = (uint64_t)rule->max - (uint64_t)rule->min;
    for (size_t i = 0; i < count; i++) {
        biased &= (uint64_t)pairs[i].key - (uint64_t)pairs[i].value == (uint64_t)rule->bias;
        present |= UINT64_C(1) << ((uint64_t)pairs[i].key - (uint64_t)rule->min) % 64;
        pairs[count + i] = (tg_bits_pair){pairs[i].value, pairs[i].key};
    }
    if (biased && span < 64) {
        rule->holes = low_bits((unsigned)span + 1) & ~present;
    } else if (!biased || span != count - 1) {
        qsort(pairs + count, count, sizeof *pairs, compare_pairs);
        rule->pairs = pool_add(builder->context, &builder->pairs, pairs, 2 * count)->offset;
        rule->count = (uint32_t)count;
    }
}

// Where the codes follow the ids but for going round once, makes those before the turn negative, so that a bias serves.
static void find_turn(tg_bits_rule *rule, tg_bits_pair *pairs, size_t count, uint64_t mask) {
    int64_t bias = 0;
    for (size_t i = 0; i < count; i++)
        bias = pairs[i].key == rule->max ? pairs[i].key - pairs[i].value : bias;
    bool turns = !(mask & (mask + 1)) && bias > rule->min && bias - rule->min <= UINT8_MAX &&
                 (uint64_t)(rule->max - rule->min) <= mask;
    for (size_t i = 0; i < count && turns; i++)
        turns = ((uint64_t)(pairs[i].key - bias) & mask) == (uint64_t)pairs[i].value;
    if (!turns)
        return;
    for (size_t i = 0; i < count; i++)
        pairs[i].value = pairs[i].key - bias;
    rule->turn = (uint8_t)(bias - rule->min);
    rule->turn_bits = (uint8_t)__builtin_popcountll(mask);
}

static void fill_class_rule(Builder *builder, tg_bits_rule *rule, const Type *type, uint64_t held) {
    tg_bits_pair *pairs = NEW_ARRAY(&builder->context->arena, tg_bits_pair, 2 * type->members.count);
    for (size_t i = 0; i < type->members.count; i++) {
        const Register *reg = type->members.items[i];
        uint64_t code = held == CODE_IS_ID ? reg->id : ((uint64_t)reg->number & held) >> code_shift(type, held);
        pairs[i] = (tg_bits_pair){reg->id, (int64_t)code};
    }
    if (held != CODE_IS_ID)
        find_turn(rule, pairs, type->members.count, held >> code_shift(type, held));
    rule->bias = pairs[0].key - pairs[0].value;
    restrict_rule(builder, rule, pairs, type->members.count);
}

static uint32_t formula_of(Builder *builder, const Formula *formula) {
    return pool_formula(builder->context, &builder->formulas, formula)->offset;
}

static tg_bits_computed add_table(Builder *builder, const Computed *computed) {
    Arena *arena = &builder->context->arena;
    uint32_t count = (uint32_t)computed->values.count;
    tg_bits_computed row = {
        .first = (uint32_t)builder->values.count, .count = count, .codes = (uint32_t)builder->codes.count};
    // Each key is a bucket above a place, so that the order is the same with any qsort.
    tg_bits_pair *order = NEW_ARRAY(arena, tg_bits_pair, count);
    for (uint32_t i = 0; i < count; i++)
        order[i] = (tg_bits_pair){(int64_t)tg_bits_bucket(computed->values.items[i], count) << 32 | i, i};
    qsort(order, count, sizeof *order, compare_pairs);
    for (uint32_t i = 0; i < count; i++) {
        PUSH(arena, builder->values, computed->values.items[order[i].value]);
        PUSH(arena, builder->codes, computed->codes[order[i].value]);
    }
    for (uint32_t bucket = 0, place = 0; bucket <= count; bucket++) {
        while (place < count - 1 && order[place].key >> 32 < bucket)
            place++;
        PUSH(arena, builder->codes, (uint16_t)place);
    }
    return row;
}

// Types with the same values and codes share a table.
static tg_bits_computed table_of(Builder *builder, const Computed *computed) {
    Context *context = builder->context;
    size_t count = computed->values.count;
    const Atom *parts[] = {intern(&context->atoms, computed->values.items, count * sizeof(int64_t)),
                           intern(&context->atoms, computed->codes, count * sizeof(uint16_t))};
    void **known =
        atom_map_place(&context->arena, &builder->known_tables, intern(&context->atoms, parts, sizeof parts));
    if (!*known) {
        tg_bits_computed row = add_table(builder, computed);
        *known = arena_copy(&context->arena, &row, 1, sizeof row);
    }
    return *(const tg_bits_computed *)*known;
}

static uint16_t add_computed(Builder *builder, const Computed *computed) {
    tg_bits_computed row = {0};
    if (!computed->inverse && computed->values.count)
        row = table_of(builder, computed);
    row.value = formula_of(builder, computed->value);
    row.where = formula_of(builder, computed->where);
    row.inverse = formula_of(builder, computed->inverse);
    uint32_t number = pool_add(builder->context, &builder->computed, &row, 1)->offset;
    if (number == builder->bits->computed.count)
        PUSH(&builder->context->arena, builder->bits->computed, row);
    return (uint16_t)number; // there are fewer types than that
}

static void fill_value_rule(Builder *builder, tg_bits_rule *rule, const Type *type) {
    // No piece holds a type's only value, so its code is 0.
    int64_t only;
    bool is_only = only_value(type, &only);
    CodeRange codes = code_range(type);
    rule->bias = is_only ? only : type->bias;
    rule->sign = codes.is_signed ? UINT64_C(1) << (codes.bits - 1) : 0;
    rule->modulo = type->modulo;
    rule->nonzero = type->nonzero;
    rule->rounds = type->rounds;
    rule->pc_align = type->pc_align;
    rule->computed = type->computed && !is_only ? add_computed(builder, type->computed) : 0;
    if (!type->closed)
        return;
    tg_bits_pair *pairs = NEW_ARRAY(&builder->context->arena, tg_bits_pair, 2 * type->listed.count);
    for (size_t i = 0; i < type->listed.count; i++) {
        int64_t value = type->listed.items[i];
        pairs[i] = (tg_bits_pair){value, (int64_t)((uint64_t)value - (uint64_t)rule->bias)};
    }
    restrict_rule(builder, rule, pairs, type->listed.count);
}

static void **memo(Builder *builder, AtomMap *map, uint64_t first, uint64_t second) {
    const uint64_t key[] = {first, second};
    return atom_map_place(&builder->context->arena, map, intern(&builder->context->atoms, key, sizeof key));
}

static uint32_t rule_of(Builder *builder, const Type *type, uint64_t held) {
    void **known = memo(builder, &builder->known_rules, type->index, held);
    if (!*known) {
        tg_bits_rule rule;
        memset(&rule, 0, sizeof rule);
        rule.min = type->min;
        rule.max = type->max;
        rule.align = type->align;
        rule.kind = (uint8_t)type->kind;
        if (type->kind == TG_TYPE_REG)
            fill_class_rule(builder, &rule, type, held);
        else
            fill_value_rule(builder, &rule, type);
        const PoolRun *run = pool_add(builder->context, &builder->rules, &rule, 1);
        if (run->offset == builder->bits->rules.count)
            PUSH(&builder->context->arena, builder->bits->rules, ((RuleName){type, run->label}));
        *known = (void *)run;
    }
    return ((const PoolRun *)*known)->offset;
}

// Adds the runs of word bits that hold an operand's bits first, or else those that echo them.
static size_t add_pieces(const Instruction *instruction, unsigned operand, bool echoes, tg_bits_piece *pieces,
                         size_t count) {
    uint64_t held = instruction->bits->held[operand], unseen = held;
    unsigned shift = code_shift(instruction->operands[operand].type, held);
    for (unsigned at = 0; at < 8U * instruction->size; at++) {
        OperandBit owner = instruction->bits->owners[at];
        if (owner.operand != operand)
            continue;
        bool echo = !(unseen >> owner.bit & 1);
        unseen &= ~(UINT64_C(1) << owner.bit);
        if (echo != echoes)
            continue;
        unsigned from = owner.bit - shift;
        tg_bits_piece *last = &pieces[count ? count - 1 : 0];
        if (count && at % 64 && last->echo == echo && last->at + last->width == at && last->from + last->width == from)
            last->width++;
        else
            pieces[count++] = (tg_bits_piece){(uint8_t)at, (uint8_t)from, 1, echo};
    }
    return count;
}

static void fill_slot(Builder *builder, tg_bits_slot *slot, const Instruction *instruction, unsigned index) {
    const Operand *operand = &instruction->operands[index];
    bool tied = operand->tied_to != TG_NO_OPERAND;
    tg_bits_piece pieces[MAX_WORD_BITS];
    size_t count = add_pieces(instruction, index, true, pieces, add_pieces(instruction, index, false, pieces, 0));
    slot->rule = rule_of(builder, operand->type, tied ? CODE_IS_ID : instruction->bits->held[index]);
    slot->pieces = count ? pool_add(builder->context, &builder->pieces, pieces, count)->offset : 0;
    slot->num_pieces = (uint8_t)count;
    slot->tied_to = tied ? (uint8_t)operand->tied_to : (uint8_t)TG_ABSENT;
}

// Gives the units that occur in both classes places from 1 on, by id. Returns how many there are.
static uint32_t place_common_units(const Type *const classes[2], uint8_t *sides, uint32_t *places) {
    uint32_t count = 0;
    for (unsigned side = 0; side < 2; side++)
        for (size_t i = 0; i < classes[side]->members.count; i++) {
            const Register *reg = classes[side]->members.items[i];
            for (size_t j = 0; j < reg->units.count; j++) {
                tg_reg unit = reg->units.items[j];
                sides[unit] |= (uint8_t)(1 << side);
                if (sides[unit] == 3 && !places[unit])
                    places[unit] = ++count;
            }
        }
    return count;
}

static int compare_units(const void *first, const void *second) {
    uint64_t one = *(const uint64_t *)first, other = *(const uint64_t *)second;
    return (one > other) - (one < other);
}

static uint64_t unit_list(Builder *builder, const Register *reg) {
    size_t count = reg->units.count;
    uint64_t *list = NEW_ARRAY(&builder->context->arena, uint64_t, count + 1);
    for (size_t i = 0; i < count; i++)
        list[i] = reg->units.items[i];
    qsort(list, count, sizeof *list, compare_units);
    return pool_add(builder->context, &builder->units, list, count + 1)->offset;
}

static uint64_t unit_set(const Register *reg, const uint32_t *places) {
    uint64_t set = 0;
    for (size_t i = 0; i < reg->units.count; i++)
        if (places[reg->units.items[i]])
            set |= UINT64_C(1) << (places[reg->units.items[i]] - 1);
    return set;
}

// The result has no operands yet. It is NULL if no two members overlap.
static const tg_bits_distinct *distinct_of(Builder *builder, const Model *model, const Type *first,
                                           const Type *second) {
    void **known = memo(builder, &builder->known_distinct, first->index, second->index);
    if (*known)
        return *known == builder ? NULL : *known;
    Arena *arena = &builder->context->arena;
    const Type *const classes[] = {first, second};
    uint32_t *places = NEW_ARRAY(arena, uint32_t, model->register_limit);
    uint32_t common = place_common_units(classes, NEW_ARRAY(arena, uint8_t, model->register_limit), places);
    *known = builder; // stands for none
    if (!common)
        return NULL;
    tg_bits_distinct *distinct = *known = NEW(arena, tg_bits_distinct);
    distinct->listed = common > 64;
    for (unsigned side = 0; side < 2; side++) {
        distinct->lowest[side] = (tg_reg)classes[side]->min;
        size_t count = (size_t)(classes[side]->max - classes[side]->min + 1);
        uint64_t *items = NEW_ARRAY(arena, uint64_t, count);
        for (size_t i = 0; i < classes[side]->members.count; i++) {
            const Register *reg = classes[side]->members.items[i];
            items[reg->id - distinct->lowest[side]] =
                distinct->listed ? unit_list(builder, reg) : unit_set(reg, places);
        }
        distinct->units[side] = pool_add(builder->context, &builder->units, items, count)->offset;
    }
    return distinct;
}

static void add_distinct(Builder *builder, const Model *model, tg_bits_format *format, const Instruction *instruction) {
    tg_bits_distinct rows[TG_MAX_OPERANDS * TG_MAX_OPERANDS / 2];
    for (size_t i = 0; i < instruction->distinct.count; i++) {
        OperandPair pair = instruction->distinct.items[i];
        const tg_bits_distinct *classes = distinct_of(builder, model, instruction->operands[pair.first].type,
                                                      instruction->operands[pair.second].type);
        if (!classes)
            continue;
        tg_bits_distinct *row = memcpy(&rows[format->num_distinct++], classes, sizeof *row);
        row->operands[0] = pair.first;
        row->operands[1] = pair.second;
    }
    if (format->num_distinct)
        format->distinct = pool_add(builder->context, &builder->distinct, rows, format->num_distinct)->offset;
}

static uint32_t add_format(Builder *builder, const tg_bits_format *format, const Instruction *instruction) {
    uint32_t number = pool_add(builder->context, &builder->formats, format, 1)->offset;
    if (number == builder->bits->formats.count)
        PUSH(&builder->context->arena, builder->bits->formats, instruction);
    return number;
}

static uint32_t format_of(Builder *builder, const Model *model, const Instruction *instruction) {
    tg_bits_slot slots[TG_MAX_OPERANDS];
    tg_bits_format format;
    memset(slots, 0, sizeof slots);
    memset(&format, 0, sizeof format);
    format.fixed = instruction->bits->fixed;
    format.size = (uint8_t)instruction->size;
    format.num_operands = instruction->operand_count;
    for (unsigned i = 0; i < format.num_operands; i++)
        fill_slot(builder, &slots[i], instruction, i);
    if (format.num_operands)
        format.slots = pool_add(builder->context, &builder->slots, slots, format.num_operands)->offset;
    add_distinct(builder, model, &format, instruction);
    format.rule = formula_of(builder, instruction->rule);
    format.ruled = (uint8_t)formula_variables(instruction->rule);
    return add_format(builder, &format, instruction);
}

static void build_rows(Builder *builder, const Model *model, tg_bits_encodings *encodings) {
    // The formats that stand for no encoding have no size. Only the pool needs them to differ.
    for (uint32_t number = 0; number < TG_BITS_FIRST_FORMAT; number++) {
        tg_bits_format format;
        memset(&format, 0, sizeof format);
        format.slots = number;
        add_format(builder, &format, NULL);
    }
    unsigned longest = 1;
    for (size_t i = 0; i < model->instructions.count; i++) {
        const Instruction *instruction = model->instructions.items[i];
        longest = instruction->bits && instruction->size > longest ? instruction->size : longest;
        encodings->num_rows = instruction->opcode + 1;
    }
    encodings->row_items = 1 + (longest + 3) / 4;
    uint32_t *rows =
        NEW_ARRAY(&builder->context->arena, uint32_t, ((size_t)encodings->num_rows + 1) * encodings->row_items);
    for (size_t i = 0; i < model->instructions.count; i++) {
        const Instruction *instruction = model->instructions.items[i];
        uint32_t *row = rows + (size_t)instruction->opcode * encodings->row_items;
        row[0] = instruction->bits ? format_of(builder, model, instruction) : TG_BITS_PSEUDO;
        for (unsigned item = 1; item < encodings->row_items && instruction->bits; item++)
            row[item] = (uint32_t)tg_bits_get(instruction->bits->bits, 32 * (item - 1), 0, 32);
    }
    encodings->rows = rows;
    encodings->formats = pool_items(builder->context, &builder->formats);
    encodings->unit = model->unit;
}

void build_bits_formats(Context *context, const Model *model, BitsTables *bits) {
    Builder builder = {.context = context,
                       .bits = bits,
                       .rules.item_size = sizeof(tg_bits_rule),
                       .pairs.item_size = sizeof(tg_bits_pair),
                       .pieces.item_size = sizeof(tg_bits_piece),
                       .slots.item_size = sizeof(tg_bits_slot),
                       .distinct.item_size = sizeof(tg_bits_distinct),
                       .units.item_size = sizeof(uint64_t),
                       .formats.item_size = sizeof(tg_bits_format),
                       .computed.item_size = sizeof(tg_bits_computed)};
    add_computed(&builder, &(Computed){0}); // so that 0 stands for none
    build_rows(&builder, model, &bits->encodings);
    bits->runtime = (tg_bits_tables){.encodings = &bits->encodings,
                                     .slots = pool_items(context, &builder.slots),
                                     .rules = pool_items(context, &builder.rules),
                                     .pieces = pool_items(context, &builder.pieces),
                                     .pairs = pool_items(context, &builder.pairs),
                                     .distinct = pool_items(context, &builder.distinct),
                                     .units = pool_items(context, &builder.units),
                                     .computed = bits->computed.items,
                                     .formulas = pool_items(context, &builder.formulas),
                                     .values = builder.values.items,
                                     .codes = builder.codes.items};
    bits->formula_size = builder.formulas.count;
    bits->value_count = (uint32_t)builder.values.count;
    bits->code_count = (uint32_t)builder.codes.count;
    bits->slot_count = builder.slots.count;
    bits->piece_count = builder.pieces.count;
    bits->pair_count = builder.pairs.count;
    bits->distinct_count = builder.distinct.count;
    bits->unit_count = builder.units.count;
}
