// Builds the x86 decoder's candidates, and the trie that leads from a key to the few that can match it.
#include "lower/x86/x86.h"

#include <string.h>

enum { WIDEST_NODE = 5 }; // bits of the key

typedef struct Builder {
    Context *context;
    X86Tables *tables;
    uint16_t root, ordinal;
} Builder;

static uint8_t traits_of(const Instruction *instruction) {
    const X86Encoding *encoding = instruction->x86;
    return (uint8_t)(encoding->ignored_prefixes |
                     (encoding->ignored_key_bits & TG_X86_KEY_MOD3 ? TG_X86_IGNORES_MOD : 0U) |
                     (instruction->distinct.count ? TG_X86_NEEDS_DISTINCT : 0U) |
                     (x86_last_byte(encoding) != X86_UNSET ? TG_X86_ENDS_FIXED : 0U));
}

static void build_candidates(Context *context, X86Tables *tables) {
    tables->candidates = NEW_ARRAY(&context->arena, tg_x86_candidate, tables->place_count);
    for (uint32_t place = 0; place < tables->place_count; place++) {
        const Instruction *instruction = tables->by_place[place];
        if (!instruction || !instruction->x86)
            continue;
        const tg_x86_row *row = &tables->rows[place];
        unsigned mode = (row->form.mode & (unsigned)(TG_X86_MODE_SHIFT | TG_X86_MODE_MODRM)) |
                        (unsigned)row->form.immediate_size << 4;
        X86Pattern pattern = x86_wide_pattern(instruction->x86);
        tables->candidates[place] = (tg_x86_candidate){pattern.care, pattern.value, instruction->opcode,
                                                       row->shape,   (uint8_t)mode, traits_of(instruction)};
    }
}

// Where 66 gives an operation its 16-bit size, W overrides it. Elsewhere it is part of the opcode.
static void let_w_override_66(X86Tables *tables, const X86Bucket *bucket, const uint16_t *places) {
    for (size_t i = 0; i < bucket->count; i++) {
        const X86Encoding *narrow = bucket->items[i]->x86;
        if (narrow->size != 16)
            continue;
        uint32_t prefix = narrow->info.scheme == TG_X86_LEGACY ? TG_X86_KEY_66 : TG_X86_KEY_PP;
        uint32_t key = (narrow->pattern.value & ~prefix) | TG_X86_KEY_W;
        for (size_t j = 0; j < bucket->count; j++) {
            tg_x86_candidate *wide = &tables->candidates[places[j]];
            if (!((key ^ wide->value) & wide->care & narrow->pattern.care))
                wide->traits |= TG_X86_IGNORES_66_WITH_W;
        }
    }
}

// Returns the entry that leads to `count` new ones.
static tg_x86_entry add_node(Builder *builder, unsigned shift, unsigned mask, size_t count) {
    X86Tables *tables = builder->tables;
    X86Node node = {builder->root, builder->ordinal++, (uint32_t)tables->trie.count, (uint32_t)(count + count % 2)};
    PUSH(&builder->context->arena, tables->nodes, node);
    for (uint32_t i = 0; i < node.count; i++)
        PUSH(&builder->context->arena, tables->trie, (tg_x86_entry){0});
    return (tg_x86_entry){(uint8_t)(TG_X86_NODE + shift), (uint8_t)mask, (uint16_t)(node.offset / 2)};
}

// Picks the run of bits that tells the most apart for its size. Bits that all the forms fix are worth more, since a
// form that leaves one open stands under both of its values.
static uint32_t choose_bits(uint32_t telling, uint32_t fixed_by_all) {
    uint32_t best = 0;
    int best_score = 0;
    for (uint32_t starts = telling; starts; starts &= starts - 1) {
        uint32_t bits = 0;
        int score = 0;
        uint32_t bit = starts & (0 - starts);
        for (int width = 0; width < WIDEST_NODE && bit; width++, bit <<= 1) {
            bits |= bit;
            score += !(telling & bit) ? -3 : fixed_by_all & bit ? 4 : 1;
            if (score > best_score) {
                best = bits;
                best_score = score;
            }
        }
    }
    return best;
}

static tg_x86_entry build_list(Builder *builder, const uint16_t *places, size_t count) {
    if (count <= 1)
        return count ? (tg_x86_entry){TG_X86_LEAF, 0, places[0]} : (tg_x86_entry){0};
    size_t offset = builder->tables->trie.count;
    tg_x86_entry entry = add_node(builder, 0, 0, count);
    for (size_t i = 0; i < count; i++)
        builder->tables->trie.items[offset + i] =
            (tg_x86_entry){i + 1 < count ? TG_X86_MORE : TG_X86_LEAF, 0, places[i]};
    return entry;
}

// Each level uses up bits of the key, which are then `known`, so the recursion is shallow.
static tg_x86_entry build_entry(Builder *builder, const uint16_t *places, size_t count, uint32_t known) {
    const tg_x86_candidate *candidates = builder->tables->candidates;
    uint32_t ones = 0, zeros = 0, fixed_by_all = UINT32_MAX;
    for (size_t i = 0; i < count; i++) {
        ones |= candidates[places[i]].value;
        zeros |= candidates[places[i]].care & ~candidates[places[i]].value;
        fixed_by_all &= candidates[places[i]].care;
    }
    // The straight path tries only the first of a list, so a special case that needs a prefix gets a branch of its own.
    uint32_t telling = ones & zeros ? ones & zeros : ones & TG_X86_KEY_PP & ~fixed_by_all & ~known;
    if (!telling)
        return build_list(builder, places, count);

    uint32_t bits = choose_bits(telling, fixed_by_all);
    unsigned shift = (unsigned)__builtin_ctz(bits), mask = bits >> shift;
    size_t offset = builder->tables->trie.count;
    tg_x86_entry entry = add_node(builder, shift, mask, mask + 1);
    const uint16_t *subsets[1 << WIDEST_NODE];
    size_t sizes[1 << WIDEST_NODE];
    uint16_t *subset = NEW_ARRAY(&builder->context->arena, uint16_t, count);
    for (unsigned value = 0; value <= mask; value++) {
        size_t size = 0;
        for (size_t i = 0; i < count; i++)
            if (!((value << shift ^ candidates[places[i]].value) & candidates[places[i]].care & bits))
                subset[size++] = places[i];
        unsigned same = size > 1 ? 0 : value;
        while (same < value && (sizes[same] != size || memcmp(subsets[same], subset, size * sizeof *subset) != 0))
            same++;
        sizes[value] = size;
        subsets[value] = size > 1 ? arena_copy(&builder->context->arena, subset, size, sizeof *subset) : subset;
        tg_x86_entry child = same < value ? builder->tables->trie.items[offset + same]
                                          : build_entry(builder, subset, size, known | bits);
        builder->tables->trie.items[offset + value] = child;
    }
    return entry;
}

static bool is_plain_branch(const Instruction *instruction) {
    return instruction->x86 && !instruction->dropped && instruction->operand_count == 1 && instruction->pcrel_bias;
}

static const uint32_t *list_longer_branches(Context *context, const Model *model) {
    LIST(uint32_t) pairs = {0};
    for (size_t i = 0; i < model->instructions.count; i++) {
        const Instruction *longer = model->instructions.items[i];
        for (size_t j = 0; is_plain_branch(longer) && j < longer->relations.count; j++) {
            const Relation *relation = &longer->relations.items[j];
            if (relation->kind == TG_RELATION_COMPRESSED && is_plain_branch(relation->to) &&
                x86_immediate_size(relation->to->x86) < x86_immediate_size(longer->x86)) {
                PUSH(&context->arena, pairs, relation->to->opcode);
                PUSH(&context->arena, pairs, longer->opcode);
            }
        }
    }
    PUSH(&context->arena, pairs, UINT32_MAX);
    return pairs.items;
}

void build_x86_decoder(Context *context, const Model *model, X86Tables *tables) {
    enum { ROOTS = TG_X86_NUM_MAPS * 256 };
    const X86Bucket *buckets = x86_buckets(context, model);
    uint16_t *places = NEW_ARRAY(&context->arena, uint16_t, tables->place_count);
    build_candidates(context, tables);
    for (unsigned root = 0; root < ROOTS; root++)
        PUSH(&context->arena, tables->trie, (tg_x86_entry){0});
    for (unsigned root = 0; root < ROOTS; root++) {
        Builder builder = {context, tables, (uint16_t)root, 0};
        for (size_t i = 0; i < buckets[root].count; i++)
            places[i] = (uint16_t)x86_place_of(tables, buckets[root].items[i]->opcode);
        let_w_override_66(tables, &buckets[root], places);
        tg_x86_entry entry = build_entry(&builder, places, buckets[root].count, 0);
        tables->trie.items[root] = entry;
    }
    if (!within_limit(context, tables->trie.count, 2 * (size_t)UINT16_MAX, "entries in the x86 decoder's trie"))
        return;
    build_x86_plain_decoder(context, tables);
    tables->decoder = (tg_x86_decoder){tables->openings,
                                       tables->picks.items,
                                       tables->trie.items,
                                       tables->candidates,
                                       tables->shapes.items,
                                       tables->rules,
                                       list_longer_branches(context, model)};
}
