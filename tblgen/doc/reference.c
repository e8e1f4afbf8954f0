// Writes a target's data into the page, whose scripts show it. data.js says how they read it.
#include "doc/reference.h"

#include "describe/describe.h"
#include "describe/json/json.h"
#include "doc/example.h"
#include "doc/mnemonic.h"

extern const unsigned char page_html[];

typedef enum Role { ROLE_READ, ROLE_WRITTEN, ROLE_WRITTEN_EARLY, ROLE_ADDRESS } Role; // as the page lists them

typedef LIST(const Signature *) Signatures;

// Most texts and lists recur, so the data has each once, and rows hold their indices.
typedef struct Page {
    Context *context;
    const Model *model;
    const Tables *tables;
    Buffer *file;
    Buffer scratch, piece;
    Pool texts, lists, mnemonics, operand_lists;
    Output headers;         // the emitters' headers, which are not written out
    Signatures *signatures; // by opcode
} Page;

static uint32_t index_of(Page *page, Pool *pool, const Atom *atom) {
    return pool_add(page->context, pool, (const void *)&atom, 1)->offset;
}

static const Atom *take(Page *page, Buffer *text) {
    const Atom *atom = intern(&page->context->atoms, text->length ? text->bytes : "", text->length);
    text->length = 0;
    return atom;
}

static void put_index(Page *page, Buffer *text, Pool *pool, const Atom *atom) {
    json_key(text, NULL);
    put_decimal(text, index_of(page, pool, atom));
}

// Puts the items in `scratch` as one list.
static void put_list(Page *page) {
    put_index(page, page->file, &page->lists, take(page, &page->scratch));
}

static void put_diagram(Page *page, const Instruction *instruction) {
    Cells cells = encoding_cells(page->context, page->model, instruction);
    for (size_t i = 0; i < cells.count; i++) {
        json_open(&page->scratch, NULL, '[');
        put_index(page, &page->scratch, &page->texts, cells.items[i].title);
        put_index(page, &page->scratch, &page->texts, cells.items[i].content);
        put_format(&page->scratch, ",%u,%d]", cells.items[i].bits, cells.items[i].is_operand);
    }
    put_list(page);
}

static void put_operands(Page *page, const Instruction *instruction) {
    for (size_t i = 0; i < instruction->operand_count; i++) {
        const Operand *operand = &instruction->operands[i];
        Role role = operand->type->kind == TG_TYPE_MEM                                              ? ROLE_ADDRESS
                    : i >= instruction->def_count && (i >= 8 || !(instruction->late_outs >> i & 1)) ? ROLE_READ
                    : operand->early_clobber                                                        ? ROLE_WRITTEN_EARLY
                                                                                                    : ROLE_WRITTEN;
        json_open(&page->scratch, NULL, '[');
        put_index(page, &page->scratch, &page->texts, operand->name);
        put_format(&page->scratch, ",%d,%d,%d]", operand->type->index, operand->tied_to, role);
    }
    put_list(page);
}

static void add_spellings(Page *page, const Syntax *syntax, bool is_alias) {
    for (size_t i = 0; syntax && i < syntax->count; i++) {
        json_open(&page->scratch, NULL, '[');
        put_index(page, &page->scratch, &page->texts, syntax->spellings[i].node->text);
        put_mnemonic_pattern(&page->piece, &syntax->spellings[i]);
        put_index(page, &page->scratch, &page->mnemonics, take(page, &page->piece));
        put_format(&page->scratch, ",%d]", is_alias);
    }
}

static void put_spellings(Page *page, const Instruction *instruction) {
    add_spellings(page, instruction->syntax, false);
    for (size_t i = 0; i < instruction->aliases.count; i++)
        add_spellings(page, &instruction->aliases.items[i]->syntax, true);
    put_list(page);
}

// Cut round the instruction's name, most signatures are alike.
static void put_signatures(Page *page, const Instruction *instruction) {
    const Signatures *all = &page->signatures[instruction->opcode];
    for (size_t i = 0; i < all->count; i++) {
        const Signature *signature = all->items[i];
        const char *start = signature->header->text.bytes + signature->start;
        const char *name = strstr(start, instruction->c_name->text), *rest = name + instruction->c_name->length;
        json_open(&page->scratch, NULL, '[');
        put_index(page, &page->scratch, &page->texts, signature->header->name);
        put_index(page, &page->scratch, &page->texts, intern(&page->context->atoms, start, (size_t)(name - start)));
        put_index(page, &page->scratch, &page->texts,
                  intern(&page->context->atoms, rest, signature->end - signature->start - (size_t)(rest - start)));
        put_char(&page->scratch, ']');
    }
    put_list(page);
}

static void put_example(Page *page, const Instruction *instruction) {
    Example example = make_example(page->context, page->tables, instruction);
    json_atom(page->file, NULL, example.text);
    json_atom(page->file, NULL, example.bytes);
    put_index(page, page->file, &page->texts, example.usual);
    put_index(page, page->file, &page->texts, example.read_as);
}

// The page has the topics that are left empty here in another form.
static void put_topics(Page *page, const Instruction *instruction) {
    for (Topic topic = 0; topic < TOPIC_COUNT; topic++) {
        if (topic != TOPIC_OPCODE && topic != TOPIC_SYNTAX && topic != TOPIC_OPERANDS && topic != TOPIC_ENCODING)
            describe(page->context, &page->piece, page->model, instruction, topic);
        put_index(page, &page->scratch, &page->texts, take(page, &page->piece));
    }
    put_list(page);
}

static void put_instruction(Page *page, const Instruction *instruction) {
    Buffer *file = page->file;
    put_char(file, '[');
    json_atom(file, NULL, instruction->name);
    json_text(file, NULL, instruction->c_name == instruction->name ? "" : instruction->c_name->text);
    json_number(file, NULL, instruction->opcode);
    put_index(page, file, &page->operand_lists, operand_list_key(page->context, instruction));
    put_operands(page, instruction);
    put_diagram(page, instruction);
    put_spellings(page, instruction);
    put_signatures(page, instruction);
    put_topics(page, instruction);
    put_example(page, instruction);
    put_text(file, "],\n");
}

// Starts an entry of another section with its C constant and the summary in `scratch`. Its JSON follows.
static void start_entry(Page *page, const char *stem, const Atom *name) {
    put_char(page->file, '[');
    put_constant(&page->piece, page->model, stem, name);
    json_atom(page->file, NULL, take(page, &page->piece));
    json_atom(page->file, NULL, take(page, &page->scratch));
}

static void put_sections(Page *page) {
    const Model *model = page->model;
    Buffer *file = page->file;
    put_text(file, "registers: [\n");
    for (size_t i = 0; i < model->registers.count; i++, put_text(file, "],\n")) {
        describe_register(&page->scratch, model, model->registers.items[i]);
        start_entry(page, "REG_", model->registers.items[i]->name);
        json_register(file, model, model->registers.items[i]);
    }
    put_text(file, "],\ntypes: [\n");
    for (size_t i = 0; i < model->types.count; i++, put_text(file, "],\n")) {
        describe_type(&page->scratch, model->types.items[i]);
        start_entry(page, i < model->class_count ? "CLASS_" : "TYPE_", model->types.items[i]->name);
        json_type(file, model->types.items[i]);
    }
    put_text(file, "],\nfeatures: [\n");
    for (size_t i = 0; i < model->features.count; i++, put_text(file, "],\n")) {
        describe_feature(&page->scratch, model, model->features.items[i]);
        start_entry(page, "FEATURE_", model->features.items[i]->name);
        json_feature(file, model, model->features.items[i]);
    }
    put_text(file, "],\nconventions: [\n");
    for (size_t i = 0; i < model->conventions.count; i++, put_text(file, "],\n")) {
        describe_convention(&page->scratch, model->conventions.items[i]);
        start_entry(page, "CONVENTION_", model->conventions.items[i]->name);
        json_convention(file, model->conventions.items[i]);
    }
    put_text(file, "],\n");
}

static void put_register_values(Page *page) {
    put_text(page->file, "registerValues: [\n");
    for (size_t i = 0; i < page->headers.register_values.count; i++) {
        const RegisterValue *value = &page->headers.register_values.items[i];
        put_char(page->file, '[');
        json_atom(page->file, NULL, value->reg->name);
        put_index(page, page->file, &page->texts, value->type);
        json_atom(page->file, NULL, value->name);
        put_text(page->file, "],\n");
    }
    put_text(page->file, "],\n");
}

static void put_pooled(Page *page, const char *key, const Pool *pool) {
    const Atom *const *items = pool_items(page->context, pool);
    put_format(page->file, "%s: [\n", key);
    for (size_t i = 0; i < pool->count; i++) {
        if (pool == &page->texts)
            json_atom(page->file, NULL, items[i]);
        else
            put_format(page->file, pool == &page->lists ? "[%s]" : "%s", items[i]->text);
        put_text(page->file, ",\n");
    }
    put_text(page->file, "],\n");
}

static void put_data(Page *page) {
    const Model *model = page->model;
    Buffer *file = page->file;
    put_code(file, model, "{\nname: \"$p\",\nupperName: \"$P\",\ntopics: [");
    for (Topic topic = 0; topic < TOPIC_COUNT; topic++)
        json_text(file, NULL, topic_name(topic));
    put_text(file, "],\ninstructions: [\n");
    for (size_t i = 0; i < model->instructions.count; i++)
        put_instruction(page, model->instructions.items[i]);
    put_text(file, "],\n");
    put_sections(page);
    put_register_values(page);
    put_pooled(page, "lists", &page->lists);
    put_pooled(page, "mnemonics", &page->mnemonics);
    put_pooled(page, "texts", &page->texts);
    put_char(file, '}');
}

// The signatures are those that `gen` writes, since the same code writes them.
static void find_signatures(Page *page) {
    page->headers = (Output){.context = page->context, .tables = page->tables, .model = page->model};
    page->signatures = NEW_ARRAY(&page->context->arena, Signatures, page->model->opcode_limit + 1);
    emit_emitters(&page->headers);
    for (size_t i = 0; i < page->headers.signatures.count; i++) {
        const Signature *signature = &page->headers.signatures.items[i];
        PUSH(&page->context->arena, page->signatures[signature->instruction->opcode], signature);
    }
}

void emit_reference(Output *output) {
    static const char placeholder[] = "TARGET_DATA";
    const Atom *name = intern_text(&output->context->atoms, "index.html");
    Page page = {output->context, output->model, output->tables, .file = start_file(output, name)};
    page.texts = page.lists = page.mnemonics = page.operand_lists = (Pool){.item_size = sizeof(const Atom *)};
    const char *html = (const char *)page_html;
    const char *place = strstr(html, placeholder);
    if (!place)
        internal_error("the reference page has no place for its data");
    find_signatures(&page);
    put_text(page.file, "<!DOCTYPE html><!-- ");
    put_notice(page.file, output->model, name);
    put_text(page.file, " -->\n");
    put_bytes(page.file, html, (size_t)(place - html));
    put_data(&page);
    put_text(page.file, place + strlen(placeholder));
    output_release(&page.headers);
    buffer_release(&page.scratch);
    buffer_release(&page.piece);
}
