# Prints a random assembly program: sections in any order, with labels, data, padding and references between them.
# Variables: seed, word (the bytes of an address), and `plain`, `near` and `far`, which are lists of instructions with `|`
# between them. An @ in one of `near` becomes a label of its own section, and in one of `far` any label.
function below(count) { return int(rand() * count) }
function one_of(list,    items) { return items[1 + below(split(list, items, "|"))] }
function with(text, name) { gsub(/@/, name, text); gsub(/; /, "\n", text); return text }
function label(section, number) { return (number % 2 ? ".L" : "") "l" section "_" number }
function label_in(section) { return label(section, below(LABELS)) }
function any_label() { return below(4) ? label_in(used[below(num_used)]) : "outside" }

function put_data(section,    kind, other) {
    kind = below(7)
    other = used[below(num_used)]
    if (kind == 0) print "." word "byte " any_label() " + " below(100)
    if (kind == 1) print ".4byte " any_label() " - ., " any_label() " - ."
    if (kind == 2) print ".4byte " label_in(other) " - " label_in(other)
    if (kind == 3) print ".byte " below(256) ", " below(256) ", " below(256) ", " below(256)
    if (kind == 4) print ".zero " 4 * (1 + below(below(8) ? 4 : 80)) ", " below(256)
    if (kind == 5) print ".p2align " 2 + below(4) ", " 1 + below(100)
    if (kind == 6) print ".asciz \"" 100 + below(900) "\""
}

function put_item(section) {
    if (bound[section] < LABELS && !below(3)) print label(section, bound[section]++) ":"
    else if (sections[section] ~ /bss/) print ".zero " 4 * below(1000)
    else if (sections[section] !~ /text/ || !below(4)) put_data(section)
    else print below(3) ? with(one_of(plain "|" near), label_in(section)) : with(one_of(far), any_label())
}

BEGIN {
    srand(seed)
    LABELS = 4
    count = split(".text|.text.more, \"ax\"|.data|.rodata|.data.more, \"aw\"|.bss|.bss.more, \"aw\", %nobits", sections, "|")
    for (section = 1; section <= count; section++)
        if (!below(2) || (section == count && !num_used))
            used[num_used++] = section
    for (runs = 1 + below(8); runs; runs--) {
        if (!below(8)) print ".section .note.GNU-stack, \"\", %progbits"
        print ".section " sections[section = used[below(num_used)]]
        for (items = below(25); items; items--) put_item(section)
    }
    for (i = 0; i < num_used; i++) {
        print ".section " sections[section = used[i]]
        while (bound[section] < LABELS) print label(section, bound[section]++) ":"
        # A short jump reaches a global label directly, as with GNU as, where llvm-mc leaves a long one to the linker.
        if (!below(3)) print one_of(sections[section] ~ /text/ ? ".weak" : ".globl|.weak") " " label(section, 0)
    }
}
