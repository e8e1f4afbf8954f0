// The SplitMix64 generator.
#include "support/random.h"

#include <stdlib.h>
#include <string.h>

Random random_start(uint64_t number) {
    const char *text = getenv("SEED");
    Random seed = {text ? strtoull(text, NULL, 0) : 0};
    seed.state = random_next(&seed) ^ number;
    return (Random){random_next(&seed)};
}

uint64_t random_next(Random *random) {
    uint64_t value = random->state += UINT64_C(0x9e3779b97f4a7c15);
    value = (value ^ value >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
    value = (value ^ value >> 27) * UINT64_C(0x94d049bb133111eb);
    return value ^ value >> 31;
}

uint64_t random_below(Random *random, uint64_t limit) {
    return random_next(random) % limit;
}

bool random_one_in(Random *random, uint64_t count) {
    return random_below(random, count) == 0;
}

void random_fill(Random *random, void *bytes, size_t size) {
    for (size_t done = 0; done < size; done += sizeof(uint64_t)) {
        uint64_t value = random_next(random);
        memcpy((char *)bytes + done, &value, size - done < sizeof value ? size - done : sizeof value);
    }
}
