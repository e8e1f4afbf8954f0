// Findings, and the lists of differences that explain them.
#include "oracle/common/findings.h"

#include "support/buffer.h"

#include <fnmatch.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct Pattern {
    const char *text;
    bool used;
} Pattern;

typedef LIST(Pattern) Patterns;

typedef struct Entry {
    const char *file;
    unsigned line;
    Patterns opcodes, findings;
} Entry;

// The opcodes with one finding.
typedef struct Group {
    const Atom *finding, *example;
    LIST(const Atom *) opcodes;
} Group;

struct Findings {
    Arena arena;
    Atoms atoms;
    Patterns only, oracles;
    LIST(Entry) entries;
    LIST(Group *) groups;
    AtomMap by_finding;
    const Atom *last_explained;
    unsigned explained;
};

static Patterns split_words(Findings *findings, const char *text) {
    Patterns patterns = {0};
    for (size_t length; text += strspn(text, " "), (length = strcspn(text, " |")); text += length)
        PUSH(&findings->arena, patterns, ((Pattern){intern(&findings->atoms, text, length)->text, false}));
    return patterns;
}

static Pattern *first_match(Patterns patterns, const char *text) {
    for (size_t i = 0; i < patterns.count; i++)
        if (fnmatch(patterns.items[i].text, text, 0) == 0)
            return &patterns.items[i];
    return NULL;
}

static void read_entry(Findings *findings, const char *file, unsigned line, const char *text) {
    const char *second = strchr(text, '|'), *reason = second ? strchr(second + 1, '|') : NULL;
    Entry entry = {file, line, split_words(findings, text), {0}};
    Patterns all = split_words(findings, second ? second + 1 : "");
    if (!reason || !reason[1 + strspn(reason + 1, " \n")] || !entry.opcodes.count || !all.count) {
        fprintf(stderr, "%s:%u: error: expected `OPCODES | FINDINGS | reason`\n", file, line);
        exit(EXIT_FAILURE);
    }
    for (size_t i = 0; i < all.count; i++) {
        const char *finding = all.items[i].text;
        if (first_match(findings->oracles, intern(&findings->atoms, finding, strcspn(finding, ":"))->text))
            PUSH(&findings->arena, entry.findings, all.items[i]);
    }
    if (entry.findings.count)
        PUSH(&findings->arena, findings->entries, entry);
}

static void read_list(Findings *findings, const char *path) {
    FILE *file = fopen(path, "r");
    if (!file) {
        perror(path);
        exit(EXIT_FAILURE);
    }
    char *text = NULL;
    size_t capacity = 0;
    for (unsigned line = 1; getline(&text, &capacity, file) >= 0; line++)
        if (text[0] != '#' && text[0] != '\n')
            read_entry(findings, path, line, text);
    free(text);
    fclose(file);
}

Findings *findings_start(const char *oracles, char *const *lists) {
    Findings *findings = calloc(1, sizeof *findings);
    if (!findings)
        out_of_memory();
    findings->atoms.arena = &findings->arena;
    findings->oracles = split_words(findings, oracles);
    const char *only = getenv("ONLY");
    findings->only = split_words(findings, only ? only : "");
    for (; *lists; lists++)
        read_list(findings, *lists);
    return findings;
}

bool findings_wanted(const Findings *findings, const char *opcode) {
    return !findings->only.count || first_match(findings->only, opcode);
}

static bool explain(Findings *findings, const char *opcode, const char *finding) {
    for (size_t i = 0; i < findings->entries.count; i++) {
        Pattern *by_finding = first_match(findings->entries.items[i].findings, finding);
        Pattern *by_opcode = by_finding ? first_match(findings->entries.items[i].opcodes, opcode) : NULL;
        if (by_opcode) {
            by_opcode->used = by_finding->used = true;
            return true;
        }
    }
    return false;
}

void findings_add(Findings *findings, const char *opcode, const char *finding, const char *example) {
    const Atom *name = intern_text(&findings->atoms, opcode), *key = intern_text(&findings->atoms, finding);
    if (explain(findings, opcode, finding)) {
        findings->explained += name != findings->last_explained;
        findings->last_explained = name;
        return;
    }
    void **place = atom_map_place(&findings->arena, &findings->by_finding, key);
    Group *group = *place;
    if (!group) {
        *place = group = NEW(&findings->arena, Group);
        group->finding = key;
        group->example = intern_format(&findings->atoms, "%s: %s", opcode, example);
        PUSH(&findings->arena, findings->groups, group);
    } else if (group->opcodes.items[group->opcodes.count - 1] == name) {
        return;
    }
    PUSH(&findings->arena, group->opcodes, name);
    if (findings->only.count)
        printf("%s %s: %s\n", opcode, finding, example);
}

void findings_skip(Findings *findings, const char *opcode) {
    for (size_t i = 0; i < findings->entries.count; i++) {
        Entry *entry = &findings->entries.items[i];
        Pattern *by_opcode = first_match(entry->opcodes, opcode);
        for (size_t j = 0; by_opcode && j < entry->findings.count; j++)
            by_opcode->used = entry->findings.items[j].used = true;
    }
}

// Runs of more than two opcodes with one stem are shown as the first of them and a count.
static void print_opcodes(const Group *group) {
    for (size_t first = 0, end; first < group->opcodes.count; first = end) {
        const char *name = group->opcodes.items[first]->text;
        size_t stem = strcspn(name, "_") + 1;
        for (end = first + 1; end < group->opcodes.count && !strncmp(group->opcodes.items[end]->text, name, stem);)
            end++;
        if (end - first > 2) {
            printf(" %s(+%zu)", name, end - first - 1);
        } else {
            printf(" %s", name);
            end = first + 1;
        }
    }
}

static bool same_opcodes(const Group *first, const Group *second) {
    return first->opcodes.count == second->opcodes.count &&
           !memcmp(first->opcodes.items, second->opcodes.items, first->opcodes.count * sizeof *first->opcodes.items);
}

// Findings that the same opcodes have are shown together.
static void print_groups(Findings *findings) {
    Group **groups = findings->groups.items;
    for (size_t i = 0; i < findings->groups.count; i++) {
        if (!groups[i])
            continue;
        printf("\n%s", groups[i]->finding->text);
        for (size_t j = i + 1; j < findings->groups.count; j++) {
            if (groups[j] && same_opcodes(groups[i], groups[j])) {
                printf(" %s", groups[j]->finding->text);
                groups[j] = NULL;
            }
        }
        printf("  (%zu)\n   ", groups[i]->opcodes.count);
        print_opcodes(groups[i]);
        printf("\n    as in %s\n", groups[i]->example->text);
    }
}

static unsigned print_stale(const Entry *entry, Patterns patterns) {
    unsigned stale = 0;
    for (size_t i = 0; i < patterns.count; i++) {
        if (!patterns.items[i].used) {
            printf("%s:%u: error: %s explains nothing\n", entry->file, entry->line, patterns.items[i].text);
            stale++;
        }
    }
    return stale;
}

bool findings_finish(Findings *findings) {
    print_groups(findings);
    size_t faults = findings->groups.count;
    for (size_t i = 0; !findings->only.count && i < findings->entries.count; i++) {
        const Entry *entry = &findings->entries.items[i];
        faults += print_stale(entry, entry->opcodes) + print_stale(entry, entry->findings);
    }
    printf("%u opcodes with listed differences; %zu kinds of finding or stale pattern\n", findings->explained, faults);
    arena_release(&findings->arena);
    free(findings);
    return faults == 0;
}
