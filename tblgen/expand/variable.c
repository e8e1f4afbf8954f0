// What a name inside $(...) reads: a variable, a parameter's default, a field or the entry's name.
#include "expand/evaluate.h"
#include "expand/slips.h"

#include <string.h>

static bool is_mnemonic(const Expander *expander, const Symbol *symbol) {
    return symbol->field == &schemas[SECTION_INSTRUCTIONS].fields[INSTRUCTION_MNEMONIC] && expander->name;
}

bool is_set(Expander *expander, Symbol *symbol) {
    return find_variable(expander, symbol) || visible_setting(expander, &symbol->setting) ||
           is_mnemonic(expander, symbol) || (symbol == expander->name_symbol && expander->name);
}

bool is_reader_shipped(const Expander *expander) {
    if (expander->owner)
        return origin_of(expander, expander->owner->node->at)->is_shipped;
    return expander->last_step && origin_of(expander, expander->last_step->start)->is_shipped;
}

bool check_variable_name(Expander *expander, const Symbol *symbol, Position at) {
    if (!symbol->field || !symbol->field->is_reserved)
        return true;
    report_clash(expander, symbol, at);
    return false;
}

// Any member of a cycle may be read first, and it is one fault, so it is reported at the one that is written first.
static void fail_value_cycle(Expander *expander, const Setting *start) {
    const Setting *first = start;
    for (const Setting *member = expander->busy; member != start; member = member->reader)
        if (comes_before(member->node->at, first->node->at))
            first = member;
    fail(expander, first->node->at, "the value of '%s' depends on itself, in a cycle", first->symbol->name->text);
    for (const Setting *member = expander->busy; is_shown(expander) && member != start->reader; member = member->reader)
        if (member != first)
            report_note(expander->context, member->node->at, "'%s' is part of the cycle", member->symbol->name->text);
}

bool compute_setting(Expander *expander, Setting *setting, Node *value) {
    if (setting->is_busy) {
        fail_value_cycle(expander, setting);
        return false;
    }
    if (!enter_evaluation(expander, setting->node->at))
        return false;
    uint64_t outer = start_computing(&expander->changes);
    setting->is_busy = true;
    setting->reader = expander->busy;
    expander->busy = setting;
    bool is_done = setting->slot == &setting->symbol->setting ? combine_settings(expander, setting, value)
                                                              : evaluate_for(expander, setting, setting->node, value);
    expander->evaluation_depth--;
    setting->is_busy = false;
    expander->busy = setting->reader;
    end_computing(&expander->changes, outer, &setting->memo, is_done ? value : NULL);
    return is_done;
}

bool evaluate_name(Expander *expander, Setting *setting, Node *value) {
    note_read(&expander->changes, &setting->symbol->bit);
    if (is_constant(setting->node) || (setting->memo.time && !setting->memo.reads)) {
        *value = is_constant(setting->node) ? *setting->node : setting->memo.value;
        return true;
    }
    const Setting *top = expander->top;
    bind_loops(expander, setting->binding);
    bool is_done = read_setting(expander, setting, value);
    pop_settings(expander, top);
    if (!is_done || value->kind == NODE_SCALAR)
        return is_done;
    setting->memo.time = 0;
    return fail(expander, setting->node->at, "a name must be text, not %s", node_kind_name(value->kind));
}

static bool fail_unset(Expander *expander, const Symbol *symbol, Position at) {
    const char *name = symbol->name->text;
    for (const Setting *required = expander->required; required; required = required->previous)
        if (required->symbol == symbol && !symbol->variable)
            return note_missing_parameter(expander, required);
    if (symbol->variable || symbol->fallback || symbol->setting)
        return fail(expander, at, "inside its own setting '%s' means its previous value, but it has none", name);
    if (symbol->field)
        return fail(expander, at, "the field '%s' is read here, but nothing has set it", name);
    return note_unknown_variable(expander, symbol, at);
}

static bool read_field(Expander *expander, Symbol *symbol, Position at, Node *value) {
    Setting *setting = visible_setting(expander, &symbol->setting);
    if (setting && !read_setting(expander, setting, value))
        return false;
    if (setting && !(value->style & STYLE_EMPTY))
        return true;
    Node name;
    if (is_mnemonic(expander, symbol))
        return evaluate_name(expander, expander->name, &name) && change_case(expander, &name, EXPRESSION_LOWER, value);
    Combine combine = symbol->field->combine;
    if (combine == REPLACE && !setting)
        return fail_unset(expander, symbol, at);
    if (combine != REPLACE)
        *value = (Node){.at = at, .kind = combine == MERGE ? NODE_MAP : NODE_LIST};
    return true;
}

bool read_any_symbol(Expander *expander, Symbol *symbol, const Node *scalar, size_t offset, Node *value) {
    Setting *setting = find_variable(expander, symbol);
    if (setting && symbol->field && !check_variable_name(expander, symbol, setting->node->at))
        return false;
    if (setting)
        return read_setting(expander, setting, value);
    Position at = position_within(scalar, offset);
    if (symbol->field && symbol->declared_in != expander->entry)
        return read_field(expander, symbol, at, value);
    if (symbol == expander->name_symbol && expander->name)
        return evaluate_name(expander, expander->name, value);
    if (strcmp(symbol->name->text, "true") != 0 && strcmp(symbol->name->text, "false") != 0)
        return fail_unset(expander, symbol, at);
    *value = (Node){.at = scalar->at, .kind = NODE_SCALAR, .text = symbol->name};
    return true;
}
