// The expander's symbols, its stack of settings, and its ways to fail.
#include "expand/expander.h"

const char *const keywords[KEYWORD_COUNT] = {
    [KEYWORD_NONE] = "",     [KEYWORD_IS] = "is",           [KEYWORD_PARAMS] = "params",
    [KEYWORD_LET] = "let",   [KEYWORD_FOR] = "for",         [KEYWORD_FORMS] = "forms",
    [KEYWORD_WHEN] = "when", [KEYWORD_WITHOUT] = "without", [KEYWORD_UNLESS] = "unless",
};

Symbol *new_symbol(Expander *expander, const Atom *name) {
    Symbol *symbol = NEW(expander->arena, Symbol);
    symbol->name = name;
    *atom_map_place(expander->arena, &expander->symbols_by_name, name) = symbol;
    PUSH(expander->arena, expander->symbols, symbol);
    return symbol;
}

void bind_loops(Expander *expander, uint32_t binding) {
    for (; binding; binding = expander->bindings.items[binding - 1].outer) {
        const Binding *bound = &expander->bindings.items[binding - 1];
        if (bound->symbol->variable && bound->symbol->variable->binding == binding)
            continue;
        Setting *setting = push_setting(expander, &bound->symbol->variable, bound->symbol, bound->item);
        setting->binding = binding;
        setting->memo = (Memo){*bound->item, 0, expander->changes.now};
    }
}

// Returns whether a fault is to be reported.
static bool start_fault(Expander *expander) {
    if (expander->is_quiet || expander->is_stopped)
        return false;
    expander->is_incomplete = true;
    report_about(expander->context, expander->subject, expander->last_step);
    return true;
}

bool fail(Expander *expander, Position at, const char *format, ...) {
    expander->work += 16;
    if (!start_fault(expander))
        return false;
    va_list arguments;
    va_start(arguments, format);
    report_error_list(expander->context, at, format, arguments);
    va_end(arguments);
    return false;
}

bool stop(Expander *expander, Position at, const char *what, size_t limit, const char *unit) {
    expander->is_quiet = false;
    fail(expander, at, "%s the limit of %zu%s", what, limit, unit);
    expander->is_stopped = true;
    expander->most_work = 0;
    return false;
}

bool stop_spending(Expander *expander, Position at) {
    if (expander->arena->total > expander->most_memory)
        return stop(expander, at, "expanding the definitions takes more memory than", LIMIT_EXPANSION_MIB, " MiB");
    bool is_first = !expander->is_stopped;
    stop(expander, at, "expanding the definitions takes more work than", expander->most_work, " steps");
    if (is_first)
        report_hint(expander->context, "look for loops, forms or variables that multiply more than was meant");
    return false;
}

const Node *find_section(Expander *expander, const Node *root, const char *name) {
    const Node *section = node_find(root, intern_text(&expander->context->atoms, name));
    if (!section || section->style & STYLE_NULL || (section->kind == NODE_LIST && !section->count))
        return NULL;
    const char *what = intern_format(&expander->context->atoms, "'%s'", name)->text;
    return expect_kind(expander, section, NODE_MAP, what) ? section : NULL;
}

bool is_shown(const Expander *expander) {
    return !expander->is_quiet && !expander->is_stopped && report_was_shown(expander->context);
}

bool expect_kind(Expander *expander, const Node *node, NodeKind kind, const char *what) {
    return node->kind == kind || (start_fault(expander) && node_expect(expander->context, node, kind, what));
}
