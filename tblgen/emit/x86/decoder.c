// Writes the x86 decoder's candidates and trie. A node is named by its root, so a new instruction changes only the
// nodes of its own opcode byte.
#include "emit/x86/x86.h"

enum { ROOTS = TG_X86_NUM_MAPS * 256 };

static void put_candidates(Buffer *file, const Output *output) {
    const X86Tables *tables = output->tables->x86;
    put_text(file, "// care, value, opcode, shape, mode, traits\nstatic const tg_x86_candidate candidates[] = {\n");
    for (uint32_t place = 0; place < tables->place_count; place++) {
        const tg_x86_candidate *candidate = &tables->candidates[place];
        if (!candidate->shape)
            continue;
        start_x86_row(file, output, place);
        put_char(file, '{');
        put_hex(file, candidate->care);
        put_text(file, ", ");
        put_hex(file, candidate->value);
        put_text(file, ", ");
        put_opcode(file, output->model, tables->by_place[place]);
        put_text(file, ", ");
        put_x86_shape_name(file, tables, candidate->shape);
        put_text(file, ", ");
        PUT_NUMBERS(file, candidate->mode, candidate->traits);
        put_text(file, "},\n");
    }
    put_text(file, "    [NUM_PLACES] = {0},\n};\n\n");
}

// Such as EVEX1_58_3: the scheme and map, the opcode byte, and a count.
static void put_node_name(Buffer *file, const X86Node *node) {
    static const char digits[] = "0123456789ABCDEF";
    unsigned map = node->root / 256U;
    unsigned first = map >= TG_X86_EVEX_MAPS ? TG_X86_EVEX_MAPS : map >= TG_X86_VEX_MAPS ? TG_X86_VEX_MAPS : 0;
    const char name[] = {digits[map - first], '_', digits[node->root >> 4 & 15], digits[node->root & 15], '_'};
    put_text(file, first == TG_X86_EVEX_MAPS ? "EVEX" : first ? "VEX" : "MAP");
    put_bytes(file, name, sizeof name);
    put_decimal(file, node->ordinal);
}

static void put_node_offsets(Buffer *file, const X86Tables *tables) {
    put_text(file,
             "// Where each node starts, in pairs of entries\nenum {\n    AFTER_ROOTS = TG_X86_NUM_MAPS * 128,\n");
    for (size_t i = 0; i < tables->nodes.count; i++) {
        put_text(file, "    ");
        put_node_name(file, &tables->nodes.items[i]);
        put_text(file, i ? " = " : " = AFTER_ROOTS");
        if (i) {
            put_node_name(file, &tables->nodes.items[i - 1]);
            put_text(file, " + ");
            put_decimal(file, tables->nodes.items[i - 1].count / 2);
        }
        put_text(file, ",\n");
    }
    put_text(file, "};\n\n");
}

static void put_entry(Buffer *file, const Output *output, const X86Node *const *nodes, tg_x86_entry entry) {
    if (entry.kind == TG_X86_EMPTY) {
        put_text(file, "{0},");
        return;
    }
    if (entry.kind >= TG_X86_NODE) {
        put_text(file, "NODE(");
        PUT_NUMBERS(file, entry.kind - (unsigned)TG_X86_NODE, entry.mask);
        put_text(file, ", ");
        put_node_name(file, nodes[entry.target]);
    } else {
        put_text(file, entry.kind == TG_X86_LEAF ? "LEAF(" : "MORE(");
        put_x86_place(file, output, entry.target);
    }
    put_text(file, "),");
}

static void put_trie(Buffer *file, const Output *output) {
    const X86Tables *tables = output->tables->x86;
    const X86Node **nodes = NEW_ARRAY(&output->context->arena, const X86Node *, tables->trie.count / 2);
    for (size_t i = 0; i < tables->nodes.count; i++)
        nodes[tables->nodes.items[i].offset / 2] = &tables->nodes.items[i];
    put_text(file, "#define NODE(shift, mask, node) {TG_X86_NODE + (shift), mask, node}\n"
                   "#define LEAF(place) {TG_X86_LEAF, 0, place}\n#define MORE(place) {TG_X86_MORE, 0, place}\n\n"
                   "static const tg_x86_entry trie[] = {\n");
    for (unsigned root = 0; root < ROOTS; root++) {
        if (!tables->trie.items[root].kind && root + 1 < ROOTS)
            continue;
        put_text(file, "    [");
        put_hex(file, root);
        put_text(file, "] = ");
        put_entry(file, output, nodes, tables->trie.items[root]);
        put_char(file, '\n');
    }
    for (const X86Node *node = tables->nodes.items; node < tables->nodes.items + tables->nodes.count; node++) {
        put_text(file, "    /* ");
        put_node_name(file, node);
        put_text(file, " */");
        for (uint32_t i = 0; i < node->count; i++) {
            put_char(file, ' ');
            put_entry(file, output, nodes, tables->trie.items[node->offset + i]);
        }
        put_char(file, '\n');
    }
    put_text(file, "};\n\n");
}

static void put_plain_form(Buffer *file, const Output *output, const tg_x86_plain_form *form) {
    if (form->refuses & TG_X86_SEES_ANYTHING) {
        put_text(file, "NONE");
        return;
    }
    put_char(file, '{');
    PUT_NUMBERS(file, form->refuses, form->reading);
    put_text(file, ", ");
    put_x86_place(file, output, form->candidate);
    put_char(file, '}');
}

static void put_picks(Buffer *file, const Output *output) {
    const X86Tables *tables = output->tables->x86;
    put_text(file, "#define NONE {TG_X86_SEES_ANYTHING, 0, 0}\n\n"
                   "// {refuses, reading, candidate} without an address, and with one\n"
                   "static const tg_x86_pick picks[] = {\n    {{NONE, NONE}},\n");
    for (unsigned root = 0; root < TG_X86_NUM_OPENINGS; root++) {
        const tg_x86_opening *opening = &tables->openings[root];
        if (!opening->first)
            continue;
        put_format(file, "    /* PICKS_%03X */", root);
        for (unsigned i = 0; i <= opening->mask; i++) {
            const tg_x86_pick *pick = &tables->picks.items[opening->first + i];
            put_text(file, " {{");
            put_plain_form(file, output, &pick->forms[0]);
            put_text(file, ", ");
            put_plain_form(file, output, &pick->forms[1]);
            put_text(file, "}},");
        }
        put_char(file, '\n');
    }
    put_text(file, "};\n\n");
}

static void put_openings(Buffer *file, const X86Tables *tables) {
    put_text(file, "// Where the picks of each opening start\nenum {\n    NO_PICKS,\n");
    const tg_x86_opening *last = NULL;
    for (const tg_x86_opening *opening = tables->openings; opening < tables->openings + TG_X86_NUM_OPENINGS;
         opening++) {
        if (!opening->first)
            continue;
        put_format(file, "    PICKS_%03X = ", (unsigned)(opening - tables->openings));
        if (last)
            put_format(file, "PICKS_%03X + %d,\n", (unsigned)(last - tables->openings), last->mask + 1);
        else
            put_text(file, "NO_PICKS + 1,\n");
        last = opening;
    }
    put_text(file, "};\n\n// first, mask, length, has_modrm, address_limit\n"
                   "static const tg_x86_opening openings[TG_X86_NUM_OPENINGS] = {\n");
    for (unsigned root = 0; root < TG_X86_NUM_OPENINGS; root++) {
        const tg_x86_opening *opening = &tables->openings[root];
        if (opening->first)
            put_format(file, "    [%#x] = {PICKS_%03X, %d, %d, %d, %#x},\n", root, root, opening->mask, opening->length,
                       opening->has_modrm, opening->address_limit);
        else if (opening->length)
            put_format(file, "    [%#x] = {.length = %d},\n", root, opening->length);
    }
    put_text(file, "};\n\n");
}

static void put_longer_branches(Buffer *file, const Output *output) {
    const X86Tables *tables = output->tables->x86;
    put_text(file, "static const uint32_t longer_branches[] = {\n");
    for (size_t i = 0; tables->decoder.longer_branches[i] != UINT32_MAX; i++) {
        put_text(file, i % 2 ? " " : "    ");
        put_opcode(file, output->model, tables->by_place[x86_place_of(tables, tables->decoder.longer_branches[i])]);
        put_text(file, i % 2 ? ",\n" : ",");
    }
    put_text(file, "    UINT32_MAX,\n};\n\n");
}

void emit_x86_decoder(Output *output) {
    Buffer *file = start_x86_source(output, "decode");
    put_candidates(file, output);
    put_node_offsets(file, output->tables->x86);
    put_trie(file, output);
    put_picks(file, output);
    put_openings(file, output->tables->x86);
    put_longer_branches(file, output);
    put_code(file, output->model,
             "const tg_x86_decoder $p_decoder_ = {openings, picks, trie, candidates, $p_shapes_, $p_rules_, "
             "longer_branches};\n\n"
             "int $p_decode(tg_inst *inst, const uint8_t *code, size_t size) {\n"
             "    return tg_x86_decode(inst, code, size, &$p_decoder_);\n"
             "}\n");
    put_code(start_x86_source(output, "decode_with"), output->model,
             "int $p_decode_with(tg_inst *inst, const uint8_t *code, size_t size, const tg_features *features,\n"
             "    tg_fixups *fixups) {\n"
             "    return tg_x86_decode_with(inst, code, size, &$p_decoder_, &$p_tables_, features, fixups);\n"
             "}\n");
}
