// Entries, templates and forms, read once from their YAML.
#include "expand/piece.h"

#include "expand/evaluate.h"
#include "expand/slips.h"
#include "expand/usage.h"

#include <string.h>

static bool check_identifier(Expander *expander, const Node *name) {
    if (is_identifier(name->text))
        return true;
    fail(expander, name->at, "'%s' cannot name a variable: use letters, digits and '_'", name->text->text);
    if (is_shown(expander) && strchr(name->text->text, ':'))
        report_hint(expander->context, "a key's colon needs a space after it");
    return false;
}

bool check_variable_names(Expander *expander, const Node *variables, const char *what) {
    bool is_fine = !variables || expect_kind(expander, variables, NODE_MAP, what);
    for (size_t pair = 0; pair < pair_count(variables); pair++)
        is_fine &= check_identifier(expander, node_key(variables, pair));
    return is_fine;
}

static bool add_parameter(Expander *expander, Piece *piece, const Node *name, const Node *fallback) {
    if (!expect_kind(expander, name, NODE_SCALAR, "a parameter") || !check_identifier(expander, name))
        return false;
    Symbol *symbol = symbol_of(expander, name->text);
    if (symbol->keyword)
        return fail(expander, name->at, "'%s' is a key of the language, so it cannot name a parameter",
                    name->text->text);
    for (size_t i = 0; i < piece->parameters.count; i++)
        if (piece->parameters.items[i].symbol == symbol)
            return fail(expander, name->at, "the parameter '%s' is declared twice", name->text->text);
    symbol->is_parameter = true;
    PUSH(expander->arena, piece->parameters, ((Parameter){symbol, name, fallback}));
    return spend(expander, piece->parameters.count / 16, name->at);
}

static bool read_parameters(Expander *expander, Piece *piece, const Node *list) {
    bool is_fine = true;
    for (size_t i = 0; i < item_count(list) && !expander->is_stopped; i++) {
        const Node *item = item_at(list, i);
        if (item->kind != NODE_MAP)
            is_fine &= add_parameter(expander, piece, item, NULL);
        for (size_t pair = 0; pair < pair_count(item) && !expander->is_stopped; pair++)
            is_fine &= add_parameter(expander, piece, node_key(item, pair), node_value(item, pair));
    }
    return is_fine;
}

static bool is_of_same_target(const Expander *expander, const Template *template, Position at) {
    return origin_of(expander, template->piece.key->at)->target == origin_of(expander, at)->target;
}

static bool is_in_sight(const Expander *expander, const Template *template, Position at) {
    return !template->is_private || is_of_same_target(expander, template, at);
}

// A target's private template hides the public one of another.
Template *look_up_template(const Expander *expander, const Node *name) {
    if (name->kind != NODE_SCALAR)
        return NULL;
    Template *found = NULL;
    for (Template *next = atom_map_get(&expander->templates_by_name, name->text); next; next = next->namesake)
        if (is_in_sight(expander, next, name->at) && (!found || next->is_private))
            found = next;
    return found;
}

void offer_templates(const Expander *expander, NearName *near, Position at) {
    for (size_t i = 0; i < expander->templates.count; i++)
        if (is_in_sight(expander, expander->templates.items[i], at))
            near_name_offer(near, expander->templates.items[i]->piece.key->text->text);
}

Template *find_template(Expander *expander, const Node *name) {
    if (!expect_kind(expander, name, NODE_SCALAR, "a template's name"))
        return NULL;
    Template *template = look_up_template(expander, name);
    if (!template)
        note_unknown_template(expander, name);
    return template;
}

static bool read_uses(Expander *expander, Piece *piece, const Node *list) {
    if (list->kind == NODE_LIST && list->style & STYLE_RANGES && !(list->style & STYLE_SUBSTITUTES)) {
        Node *names = NEW(expander->arena, Node);
        if (!evaluate(expander, list, names))
            return false;
        list = names;
    }
    bool is_fine = true;
    for (size_t i = 0; i < item_count(list); i++) {
        Use use = {item_at(list, i), NULL};
        if (use.name->kind != NODE_SCALAR || !(use.name->style & (STYLE_SUBSTITUTES | STYLE_DOTS))) {
            use.template = find_template(expander, use.name);
            is_fine &= use.template != NULL;
        }
        PUSH(expander->arena, piece->uses, use);
    }
    return is_fine;
}

const Node *key_of_alternative(Expander *expander, const Node *key, const Node *body, size_t index) {
    if (alternative_at(body, index) == body)
        return key;
    Node *moved = arena_copy(expander->arena, key, 1, sizeof *key);
    moved->at = body->items[index].at;
    moved->end_line = 0;
    return moved;
}

static void read_alternatives(Expander *expander, Piece *piece, const Node *key, const Node *body) {
    for (size_t i = 0; i < alternative_count(body) && spend(expander, 16, body->at); i++) {
        Piece form;
        read_piece(expander, key_of_alternative(expander, key, body, i), alternative_at(body, i), &form);
        PUSH(expander->arena, piece->forms, form);
    }
}

// A list of forms is one whose suffixes are all empty.
static bool read_forms(Expander *expander, Piece *piece, const Node *forms) {
    if (forms->kind == NODE_LIST && forms->count) {
        Node *empty = NEW(expander->arena, Node);
        empty->text = intern_text(&expander->context->atoms, "");
        read_alternatives(expander, piece, empty, forms);
        return true;
    }
    for (size_t pair = 0; pair < pair_count(forms); pair++)
        read_alternatives(expander, piece, node_key(forms, pair), node_value(forms, pair));
    return forms->kind == NODE_LIST || expect_kind(expander, forms, NODE_MAP, "'forms'");
}

static void read_tests(Expander *expander, Piece *piece, const Node *all) {
    for (size_t pair = 0; pair < pair_count(all); pair++) {
        const Node *key = node_key(all, pair);
        const Text *path = is_constant(key) ? parse_if_valid(expander, key, true) : NULL;
        const Expression *start = path ? path->expression : NULL;
        while (start && (start->kind == EXPRESSION_MEMBER || start->kind == EXPRESSION_INDEX))
            start = start->left;
        if (start && start->kind == EXPRESSION_VARIABLE)
            PUSH(expander->arena, piece->tests, ((Test){start->symbol, key}));
    }
}

static bool read_condition(Expander *expander, Piece *piece, const Node *condition) {
    bool is_fine = true;
    for (size_t i = 0; condition && i < item_count(condition); i++) {
        const Node *item = item_at(condition, i);
        if (item->kind != NODE_SCALAR || is_constant(item))
            is_fine &= expect_kind(expander, item, NODE_MAP, "a condition");
        read_tests(expander, piece, item);
    }
    return is_fine;
}

static void read_keys(Expander *expander, Piece *piece) {
    const Node *let = node_find(piece->body, expander->let_symbol->name);
    Key *keys = NEW_ARRAY(expander->arena, Key, piece->body->count + pair_count(let));
    piece->keys = keys;
    for (size_t pair = 0; pair < piece->body->count; pair++) {
        const Node *value = node_value(piece->body, pair);
        Symbol *symbol = symbol_of(expander, key_of_value(value)->text);
        if (!symbol->keyword)
            *keys++ = (Key){symbol, value, false};
        else if (!(value->style & STYLE_NULL))
            piece->parts[symbol->keyword] = value;
        for (size_t i = 0; value == let && i < pair_count(let); i++)
            *keys++ = (Key){symbol_of(expander, node_key(let, i)->text), node_value(let, i), true};
    }
    piece->key_count = (size_t)(keys - piece->keys);
    expander->work += piece->key_count;
}

void read_piece(Expander *expander, const Node *key, const Node *body, Piece *piece) {
    *piece = (Piece){.key = key, .body = body};
    if (body->kind != NODE_MAP) {
        piece->is_faulty = !(body->style & STYLE_NULL) && !expect_kind(expander, body, NODE_MAP, "an entry");
        if (piece->is_faulty && is_shown(expander) && body->kind == NODE_SCALAR && look_up_template(expander, body))
            report_hint(expander->context, "to apply the template, write {is: %s}", body->text->text);
        return;
    }
    read_keys(expander, piece);
    const Node *const *parts = piece->parts;
    if (parts[KEYWORD_WHEN] || parts[KEYWORD_UNLESS])
        piece->verdict = NEW(expander->arena, Memo);
    bool is_fine = !parts[KEYWORD_IS] || read_uses(expander, piece, parts[KEYWORD_IS]);
    is_fine &= !parts[KEYWORD_PARAMS] || read_parameters(expander, piece, parts[KEYWORD_PARAMS]);
    is_fine &= !parts[KEYWORD_LET] || check_variable_names(expander, parts[KEYWORD_LET], "'let'");
    is_fine &= !parts[KEYWORD_FOR] || check_variable_names(expander, parts[KEYWORD_FOR], "'for'");
    is_fine &= !parts[KEYWORD_WITHOUT] || expect_kind(expander, parts[KEYWORD_WITHOUT], NODE_MAP, "'without'");
    is_fine &= read_condition(expander, piece, parts[KEYWORD_WHEN]);
    is_fine &= read_condition(expander, piece, parts[KEYWORD_UNLESS]);
    is_fine &= !parts[KEYWORD_FORMS] || read_forms(expander, piece, parts[KEYWORD_FORMS]);
    piece->is_faulty = !is_fine;
    note_usage(expander, piece);
}

void declare_templates(Expander *expander, const Node *templates, bool is_private) {
    for (size_t pair = 0; pair < pair_count(templates); pair++) {
        const Node *key = node_key(templates, pair);
        Template *namesake = atom_map_get(&expander->templates_by_name, key->text);
        const Template *first = namesake;
        while (first && (is_private || first->is_private) && !is_of_same_target(expander, first, key->at))
            first = first->namesake;
        if (first) {
            fail(expander, key->at, "the template '%s' is defined twice", key->text->text);
            report_note(expander->context, first->piece.key->at, "the first is here");
            continue;
        }
        Template *template = NEW(expander->arena, Template);
        template->piece = (Piece){.key = key, .body = node_value(templates, pair)};
        template->is_private = is_private;
        template->namesake = namesake;
        *atom_map_place(expander->arena, &expander->templates_by_name, key->text) = template;
        PUSH(expander->arena, expander->templates, template);
    }
}

bool fail_cycle(Expander *expander, const Node *name) {
    return fail(expander, name->at, "templates form a cycle: '%s' applies itself", name->text->text);
}

static void check_cycles(Expander *expander, Template *template) {
    if (template->is_acyclic || !enter_piece(expander, template->piece.key->at))
        return;
    template->is_open = true;
    for (size_t i = 0; i < template->piece.uses.count; i++) {
        const Use *use = &template->piece.uses.items[i];
        if (use->template && use->template->is_open) {
            fail_cycle(expander, use->name);
            if (use->template != template && is_shown(expander))
                report_note(expander->context, use->template->piece.parts[KEYWORD_IS]->at, "it leads to '%s' from here",
                            template->piece.key->text->text);
            template->piece.is_faulty = true;
        } else if (use->template) {
            check_cycles(expander, use->template);
        }
    }
    template->is_open = false;
    template->is_acyclic = true;
    expander->apply_depth--;
}

void read_template(Expander *expander, Template *template) {
    Piece *piece = &template->piece;
    read_piece(expander, piece->key, piece->body, piece);
    if (!piece->parts[KEYWORD_FOR])
        return;
    fail(expander, key_of_value(piece->parts[KEYWORD_FOR])->at, "a template cannot have 'for'");
    if (is_shown(expander))
        report_hint(expander->context, "put the 'for' on one of its forms, or on the entry that uses it");
    piece->is_faulty = true;
}

void read_templates(Expander *expander) {
    for (size_t i = 0; i < expander->templates.count; i++)
        read_template(expander, expander->templates.items[i]);
    for (size_t i = 0; i < expander->templates.count; i++)
        check_cycles(expander, expander->templates.items[i]);
}

static void stamp(Expander *expander, size_t *entry) {
    if (*entry != expander->entry)
        PUSH(expander->arena, expander->stamps, entry);
    *entry = expander->entry;
}

void unreach(Expander *expander, size_t first_stamp) {
    while (expander->stamps.count > first_stamp)
        *expander->stamps.items[--expander->stamps.count] = expander->entry - 1;
    forget_all(&expander->changes);
}

bool reach_template(Expander *expander, Template *template) {
    if (template->reached_in == expander->entry)
        return !template->piece.is_faulty;
    stamp(expander, &template->reached_in);
    return reach_piece(expander, &template->piece);
}

bool reach_piece(Expander *expander, const Piece *piece) {
    if (piece->is_faulty || !enter_piece(expander, piece->key->at))
        return false;
    bool is_fine = true;
    expander->work += piece->parameters.count + piece->uses.count;
    for (size_t i = 0; i < piece->parameters.count; i++)
        stamp(expander, &piece->parameters.items[i].symbol->declared_in);
    for (size_t i = 0; i < piece->uses.count; i++) {
        if (piece->uses.items[i].template)
            is_fine &= reach_template(expander, piece->uses.items[i].template);
        else
            expander->picks_templates = true;
    }
    for (size_t i = 0; i < piece->forms.count; i++)
        is_fine &= reach_piece(expander, &piece->forms.items[i]);
    expander->apply_depth--;
    return is_fine;
}
