// Runs contestants on one piece of work, checks what they write, and counts or times them.
#include "bench/measure.h"

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <valgrind/callgrind.h>

// The slack after the code is also where a code buffer keeps its labels.
enum { MOST_CONTESTANTS = 8, ROUNDS = 15, ITEMS_PER_ROUND = 1 << 16, SLACK = 1 << 18, RUN_LENGTH = 256 };

void fail(const char *what, const char *name) {
    fprintf(stderr, "bench: %s: %s\n", name, what);
    exit(1);
}

void *allocate(size_t count, size_t size) {
    void *memory = calloc(count, size);
    if (!memory)
        fail("out of memory", "calloc");
    return memory;
}

static double cpu_nanoseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e9 + (double)now.tv_nsec;
}

static void verify(const Contestant *contestant, uint8_t *out, const uint8_t *expected, size_t size) {
    memset(out, 0, size + SLACK);
    size_t written = contestant->run(out, size + SLACK), same = 0;
    while (same < size && same < written && out[same] == expected[same])
        same++;
    if (contestant->check == OWN_BYTES ? !written : same < size || written != size) {
        fprintf(stderr, "bench: %zu of %zu bytes were written, and the first %zu are right\n", written, size, same);
        fail("wrong result", contestant->name);
    }
}

// ONLY in the environment leaves out the contestants whose work and name do not contain it.
static bool is_wanted(const char *work, const Contestant *contestant) {
    const char *only = getenv("ONLY");
    return !only || strstr(work, only) || strstr(contestant->name, only);
}

static void count_instructions(const char *work, const Contestant *contestant, uint8_t *out, size_t size) {
    char label[200];
    snprintf(label, sizeof label, "%s\t%s", work, contestant->name);
    CALLGRIND_START_INSTRUMENTATION;
    CALLGRIND_ZERO_STATS;
    contestant->run(out, size + SLACK);
    CALLGRIND_DUMP_STATS_AT(label);
    CALLGRIND_STOP_INSTRUMENTATION;
}

void measure(const char *work, const Contestant *contestants, size_t count, const uint8_t *expected, size_t size,
             size_t items) {
    if (count > MOST_CONTESTANTS)
        fail("too many contestants", work);
    uint8_t *out = allocate(size + SLACK, 1);
    double best[MOST_CONTESTANTS] = {0};
    size_t repeats = (ITEMS_PER_ROUND + items - 1) / items;
    // The contestants take turns, so that a busy moment of the machine costs each of them one round at most.
    for (int round = 0; round < (RUNNING_ON_VALGRIND ? 1 : ROUNDS); round++)
        for (size_t i = 0; i < count; i++) {
            if (!is_wanted(work, &contestants[i]))
                continue;
            verify(&contestants[i], out, expected, size);
            if (RUNNING_ON_VALGRIND) {
                count_instructions(work, &contestants[i], out, size);
                continue;
            }
            double start = cpu_nanoseconds();
            for (size_t repeat = 0; repeat < repeats; repeat++)
                contestants[i].run(out, size + SLACK);
            double each = (cpu_nanoseconds() - start) / (double)(repeats * items);
            best[i] = !round || each < best[i] ? each : best[i];
        }
    for (size_t i = 0; i < count; i++)
        if (best[i] > 0)
            printf("%s\t%s\t%zu\t%zu\t%f\n", work, contestants[i].name, i, items, best[i]);
    free(out);
}

Code sample_code(const char *path, Length *length_of, size_t count) {
    FILE *file = fopen(path, "rb");
    long end = file && !fseek(file, 0, SEEK_END) ? ftell(file) : -1;
    if (end <= 0)
        fail("cannot read any code", path);
    size_t size = (size_t)end, total = 0;
    Code code = {allocate(size, 1), allocate(size, 1), 0, 0};
    rewind(file);
    if (fread(code.bytes, 1, size, file) != size)
        fail("cannot read all of it", path);
    fclose(file);

    for (size_t at = 0; at < size; at += code.lengths[total++]) {
        code.lengths[total] = (uint8_t)length_of(code.bytes + at, size - at);
        if (!code.lengths[total])
            fail("holds bytes that are no instruction", path);
    }
    size_t stride = total / count ? total / count : 1;
    for (size_t i = 0, at = 0; i < total; i++) {
        uint8_t length = code.lengths[i];
        if (i / RUN_LENGTH % stride == 0) {
            memmove(code.bytes + code.size, code.bytes + at, length);
            code.size += length;
            code.lengths[code.count++] = length;
        }
        at += length;
    }
    return code;
}
