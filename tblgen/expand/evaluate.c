// Evaluates what stands inside $(...).
#include "expand/evaluate.h"

#include <string.h>

// One scalar's evaluation.
typedef struct Evaluation {
    Expander *expander;
    const Node *scalar;
} Evaluation;

// A computed number stays one until its text is needed.
typedef struct Value {
    bool is_number;
    union {
        Node node;
        Number number;
    };
} Value;

// What a name and its keys select. A mapping's other values are not evaluated, so they may be faulty or unset here.
typedef struct Place {
    Node node;
    Setting *owner; // if `node` is not evaluated yet
    bool is_missing;
} Place;

static bool compute_deeper(const Evaluation *evaluation, const Expression *expression, Value *value);

static inline bool compute(const Evaluation *evaluation, const Expression *expression, Value *value) {
    value->is_number = false;
    if (expression->kind != EXPRESSION_VARIABLE)
        return compute_deeper(evaluation, expression, value);
    evaluation->expander->work++;
    return read_symbol(evaluation->expander, expression->symbol, evaluation->scalar, expression->offset, &value->node);
}

static Position position_of(const Evaluation *evaluation, const Expression *expression) {
    return position_within(evaluation->scalar, expression->offset);
}

static bool give_number(Value *value, uint64_t number) {
    value->is_number = true;
    value->number = (Number){number, false};
    return true;
}

static bool compute_node(const Evaluation *evaluation, const Expression *expression, Node *node) {
    Value value;
    if (!compute(evaluation, expression, &value))
        return false;
    if (!value.is_number) {
        *node = value.node;
        return true;
    }
    size_t start = evaluation->expander->text.length;
    put_number(&evaluation->expander->text, value.number);
    return pop_text(evaluation->expander, start, evaluation->scalar, node);
}

// Fails at the expression, and shows where the value that does not suit it was written.
static bool fail_for_value(const Evaluation *evaluation, const Expression *expression, const char *needed,
                           const Node *node) {
    Expander *expander = evaluation->expander;
    bool is_text = node->kind == NODE_SCALAR;
    fail(expander, position_of(evaluation, expression), "expected %s here, not %s%s%s", needed, is_text ? "'" : "",
         is_text ? node->text->text : node_kind_name(node->kind), is_text ? "'" : "");
    if (is_shown(expander) && memcmp(&node->at, &evaluation->scalar->at, sizeof node->at) != 0)
        report_note(expander->context, node->at, "the value is written here");
    return false;
}

static NumberSyntax as_number(const Node *node, Number *number) {
    return node->kind == NODE_SCALAR ? number_from_text(node->text->text, node->text->length, number) : NUMBER_NONE;
}

static bool compute_number(const Evaluation *evaluation, const Expression *expression, Number *number) {
    Value value;
    if (!compute(evaluation, expression, &value))
        return false;
    if (value.is_number) {
        *number = value.number;
        return true;
    }
    NumberSyntax syntax = as_number(&value.node, number);
    const char *needed = syntax == NUMBER_LEADING_ZERO ? "a number without an ambiguous leading zero"
                         : syntax == NUMBER_TOO_LARGE  ? "a number that fits in 64 bits"
                                                       : "a number";
    return syntax == NUMBER_VALID || fail_for_value(evaluation, expression, needed, &value.node);
}

static bool compute_text(const Evaluation *evaluation, const Expression *expression, Node *text) {
    return compute_node(evaluation, expression, text) &&
           (text->kind == NODE_SCALAR || fail_for_value(evaluation, expression, "text", text));
}

// Other text is refused, because `no` and `off` are names and would count as true.
static bool compute_truth(const Evaluation *evaluation, const Expression *expression, bool *truth) {
    Value value;
    if (!compute(evaluation, expression, &value))
        return false;
    Number number;
    if (value.is_number)
        *truth = value.number.bits != 0;
    else if (value.node.kind != NODE_SCALAR)
        *truth = value.node.count != 0;
    else if (as_number(&value.node, &number) == NUMBER_VALID)
        *truth = number.bits != 0;
    else if (!value.node.text->length || strcmp(value.node.text->text, "false") == 0)
        *truth = false;
    else if (strcmp(value.node.text->text, "true") == 0)
        *truth = true;
    else
        return fail_for_value(evaluation, expression, "a number, true or false", &value.node);
    return true;
}

bool same_value(Expander *expander, const Node *left, const Node *right) {
    expander->work++;
    if (left->kind != right->kind)
        return false;
    if (left->kind == NODE_SCALAR) {
        Number numbers[2];
        return left->text == right->text ||
               (left->text->text[0] <= '9' && as_number(left, &numbers[0]) == NUMBER_VALID &&
                as_number(right, &numbers[1]) == NUMBER_VALID && same_number(numbers[0], numbers[1]));
    }
    if (left->count != right->count)
        return false;
    for (size_t i = 0; i < (left->kind == NODE_MAP ? 2 : 1) * (size_t)left->count; i++)
        if (!same_value(expander, &left->items[i], &right->items[i]))
            return false;
    return true;
}

bool is_or_contains(Expander *expander, const Node *whole, const Node *part) {
    if (same_value(expander, whole, part))
        return true;
    bool is_name = part->kind == NODE_SCALAR && part->text->text[0] > '9';
    expander->work += whole->count / 4;
    for (size_t i = 0; i < whole->count; i++) {
        const Node *item = whole->kind == NODE_MAP ? node_key(whole, i) : &whole->items[i];
        if (is_name && item->kind == NODE_SCALAR ? item->text == part->text : is_or_contains(expander, item, part))
            return true;
    }
    return false;
}

static bool force(Expander *expander, Place *place) {
    Node written = place->node;
    Setting *owner = place->owner;
    place->owner = NULL;
    return !owner || evaluate_for(expander, owner, &written, &place->node);
}

static const Node *find_member(Expander *expander, const Node *whole, const Node *key) {
    Number index;
    if (whole->kind == NODE_LIST)
        return as_number(key, &index) == NUMBER_VALID && index.bits < whole->count ? &whole->items[index.bits] : NULL;
    if (whole->kind == NODE_SCALAR)
        return NULL;
    expander->work += whole->count / 16;
    const Node *member = node_find(whole, key->text);
    for (size_t pair = 0; !member && key->text->text[0] <= '9' && pair < whole->count; pair++)
        if (same_value(expander, key, node_key(whole, pair)))
            member = node_value(whole, pair);
    return member;
}

static bool fail_for_member(const Evaluation *evaluation, const Expression *expression, const Node *whole,
                            const Node *key) {
    Expander *expander = evaluation->expander;
    Position at = position_of(evaluation, expression);
    if (whole->kind == NODE_SCALAR)
        fail(expander, at, "'%s' is text, so it has no key '%s'", whole->text->text, key->text->text);
    else if (whole->kind == NODE_LIST)
        fail(expander, at, "the list of %u items has no item '%s'; items count from 0", whole->count, key->text->text);
    else
        fail(expander, at, "the mapping has no key '%s'", key->text->text);
    if (!is_shown(expander))
        return false;
    NearName near = {.wrong = key->text->text};
    for (size_t pair = 0; whole->kind == NODE_MAP && pair < whole->count; pair++)
        near_name_offer(&near, node_key(whole, pair)->text->text);
    report_near_name(expander->context, &near);
    report_note(expander->context, whole->at, "it is written here");
    return false;
}

// `v.index` of a `for` variable counts its rounds.
static bool locate_round(const Evaluation *evaluation, const Expression *expression, Place *place) {
    Expander *expander = evaluation->expander;
    if (expression->kind != EXPRESSION_MEMBER || expression->left->kind != EXPRESSION_VARIABLE ||
        strcmp(expression->text->text, "index") != 0)
        return false;
    const Setting *setting = find_variable(expander, expression->left->symbol);
    if (!setting || !setting->binding)
        return false;
    size_t start = expander->text.length;
    put_decimal(&expander->text, expander->bindings.items[setting->binding - 1].index);
    return pop_text(expander, start, evaluation->scalar, &place->node);
}

static bool locate_variable(const Evaluation *evaluation, const Expression *expression, bool may_miss, Place *place) {
    Expander *expander = evaluation->expander;
    Setting *setting = find_variable(expander, expression->symbol);
    if (setting && setting->node->kind == NODE_MAP && setting->node->style & STYLE_SUBSTITUTES) {
        *place = (Place){*setting->node, setting, false};
        return true;
    }
    place->is_missing = may_miss && !setting && !is_set(expander, expression->symbol);
    return place->is_missing ||
           read_symbol(expander, expression->symbol, evaluation->scalar, expression->offset, &place->node);
}

static bool locate(const Evaluation *evaluation, const Expression *expression, bool may_miss, Place *place);

static bool locate_member(const Evaluation *evaluation, const Expression *expression, bool may_miss, Place *place) {
    Expander *expander = evaluation->expander;
    expander->work += 2;
    if (!locate(evaluation, expression->left, may_miss, place))
        return false;
    if (place->is_missing)
        return true;
    Node key = {.kind = NODE_SCALAR, .text = expression->text};
    if (expression->kind == EXPRESSION_INDEX && !compute_text(evaluation, expression->right, &key))
        return false;
    const Node *member = place->node.kind == NODE_MAP ? find_member(expander, &place->node, &key) : NULL;
    if (!member && (place->owner || place->node.kind == NODE_LIST)) {
        if (!force(expander, place))
            return false;
        member = find_member(expander, &place->node, &key);
    }
    if (member)
        place->node = *member;
    else if (!locate_round(evaluation, expression, place))
        place->is_missing = true;
    return !place->is_missing || may_miss || fail_for_member(evaluation, expression, &place->node, &key);
}

static bool locate(const Evaluation *evaluation, const Expression *expression, bool may_miss, Place *place) {
    place->owner = NULL;
    place->is_missing = false;
    if (expression->kind == EXPRESSION_VARIABLE)
        return locate_variable(evaluation, expression, may_miss, place);
    if (expression->kind != EXPRESSION_MEMBER && expression->kind != EXPRESSION_INDEX)
        return compute_node(evaluation, expression, &place->node);
    if (!enter_evaluation(evaluation->expander, evaluation->scalar->at))
        return false;
    bool is_done = locate_member(evaluation, expression, may_miss, place);
    evaluation->expander->evaluation_depth--;
    return is_done;
}

static bool put_part(const Evaluation *evaluation, const Expression *part) {
    Buffer *text = &evaluation->expander->text;
    if (part->kind == EXPRESSION_TEXT) {
        put_atom(text, part->text);
        return true;
    }
    Value value;
    if (!compute(evaluation, part, &value))
        return false;
    if (value.is_number)
        put_number(text, value.number);
    else if (value.node.kind == NODE_SCALAR)
        put_atom(text, value.node.text);
    else
        return fail_for_value(evaluation, part, "text", &value.node);
    return true;
}

static bool compute_parts(const Evaluation *evaluation, const Expression *parts, Node *node) {
    Buffer *text = &evaluation->expander->text;
    size_t start = text->length;
    for (const Expression *part = parts->left; part && text->length - start <= LIMIT_TEXT_LENGTH; part = part->next) {
        if (!put_part(evaluation, part)) {
            text->length = start;
            return false;
        }
    }
    return pop_text(evaluation->expander, start, evaluation->scalar, node);
}

static bool compute_join(const Evaluation *evaluation, const Expression *expression, Node *node) {
    Node list;
    if (!compute_node(evaluation, expression->left, &list))
        return false;
    Buffer *text = &evaluation->expander->text;
    size_t start = text->length;
    for (size_t i = 0; i < item_count(&list) && text->length - start <= LIMIT_TEXT_LENGTH; i++) {
        if (item_at(&list, i)->kind != NODE_SCALAR) {
            text->length = start;
            return fail_for_value(evaluation, expression->left, "text", item_at(&list, i));
        }
        put_text(text, i ? ", " : "");
        put_atom(text, item_at(&list, i)->text);
    }
    return pop_text(evaluation->expander, start, evaluation->scalar, node);
}

static bool compute_list(const Evaluation *evaluation, const Expression *list, Node *node) {
    Expander *expander = evaluation->expander;
    size_t first = expander->nodes.count;
    for (const Expression *item = list->left; item; item = item->next) {
        Node value;
        if (!compute_node(evaluation, item, &value) || !push_item(expander, &value, item->kind != EXPRESSION_LIST)) {
            expander->nodes.count = first;
            return false;
        }
    }
    *node = pop_collection(expander, first, NODE_LIST, evaluation->scalar);
    return !expander->is_stopped;
}

static bool compute_arithmetic(const Evaluation *evaluation, const Expression *expression, Value *value) {
    Number left;
    Number right;
    if (!compute_number(evaluation, expression->left, &left) || !compute_number(evaluation, expression->right, &right))
        return false;
    value->is_number = true;
    const char *problem = calculate(expression->operation, left, right, &value->number);
    return !problem || fail(evaluation->expander, position_of(evaluation, expression), "%s", problem);
}

static bool compute_comparison(const Evaluation *evaluation, const Expression *expression, Value *value) {
    Node left;
    Node right;
    if (!compute_node(evaluation, expression->left, &left) || !compute_node(evaluation, expression->right, &right))
        return false;
    if (expression->kind == EXPRESSION_IN)
        return give_number(value, is_or_contains(evaluation->expander, &right, &left));
    return give_number(value,
                       same_value(evaluation->expander, &left, &right) == (expression->kind == EXPRESSION_EQUAL));
}

static bool compute_logic(const Evaluation *evaluation, const Expression *expression, Value *value) {
    bool truth = false;
    if (!compute_truth(evaluation, expression->left, &truth))
        return false;
    if (expression->kind == EXPRESSION_CHOICE)
        return compute(evaluation, truth ? expression->right : expression->otherwise, value);
    if (expression->kind == EXPRESSION_NOT)
        return give_number(value, !truth);
    bool is_decided = truth == (expression->kind == EXPRESSION_OR);
    return (is_decided || compute_truth(evaluation, expression->right, &truth)) && give_number(value, truth);
}

static bool compute_kind(const Evaluation *evaluation, const Expression *expression, Value *value) {
    Expander *expander = evaluation->expander;
    Place place;
    Node operand;
    switch (expression->kind) {
    case EXPRESSION_TEXT:
        value->node = (Node){.at = evaluation->scalar->at, .kind = NODE_SCALAR, .text = expression->text};
        return true;
    case EXPRESSION_NUMBER:
        *value = (Value){true, .number = expression->number};
        return true;
    case EXPRESSION_VARIABLE:
        break;
    case EXPRESSION_PARTS:
        return compute_parts(evaluation, expression, &value->node);
    case EXPRESSION_LIST:
        return compute_list(evaluation, expression, &value->node);
    case EXPRESSION_MEMBER:
    case EXPRESSION_INDEX:
        if (!locate(evaluation, expression, false, &place) || !force(expander, &place))
            return false;
        value->node = place.node;
        return true;
    case EXPRESSION_ARITHMETIC:
        return compute_arithmetic(evaluation, expression, value);
    case EXPRESSION_EQUAL:
    case EXPRESSION_UNEQUAL:
    case EXPRESSION_IN:
        return compute_comparison(evaluation, expression, value);
    case EXPRESSION_AND:
    case EXPRESSION_OR:
    case EXPRESSION_NOT:
    case EXPRESSION_CHOICE:
        return compute_logic(evaluation, expression, value);
    case EXPRESSION_UPPER:
    case EXPRESSION_LOWER:
    case EXPRESSION_DOTTED:
        return compute_text(evaluation, expression->left, &operand) &&
               change_case(expander, &operand, expression->kind, &value->node);
    case EXPRESSION_COUNT:
        return compute_node(evaluation, expression->left, &operand) &&
               give_number(value, operand.kind == NODE_MAP ? operand.count : item_count(&operand));
    case EXPRESSION_JOIN:
        return compute_join(evaluation, expression, &value->node);
    case EXPRESSION_DEFINED:
        return locate(evaluation, expression->left, true, &place) && give_number(value, !place.is_missing);
    }
    internal_error("an unknown expression");
}

static bool compute_deeper(const Evaluation *evaluation, const Expression *expression, Value *value) {
    if (!enter_evaluation(evaluation->expander, evaluation->scalar->at))
        return false;
    bool is_done = compute_kind(evaluation, expression, value);
    evaluation->expander->evaluation_depth--;
    return is_done;
}

bool evaluate_expression(Expander *expander, const Node *scalar, const Expression *expression, Node *value) {
    return compute_node(&(Evaluation){expander, scalar}, expression, value);
}

bool evaluate_if_defined(Expander *expander, const Node *scalar, const Expression *path, Node *value, bool *is_found) {
    Place place;
    if (!locate(&(Evaluation){expander, scalar}, path, true, &place) || (!place.is_missing && !force(expander, &place)))
        return false;
    *is_found = !place.is_missing;
    if (*is_found)
        *value = place.node;
    return true;
}

bool evaluate_truth(Expander *expander, const Node *scalar, bool *truth) {
    const Text *text = parse_text(expander, scalar);
    return text && compute_truth(&(Evaluation){expander, scalar}, text->expression, truth);
}
