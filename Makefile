# `make` builds the generator and the runtime. README.md lists the other goals.
BUILD ?= build
CFLAGS ?= -O2 -g
WARNINGS := -std=c11 -Wall -Wextra -pedantic -Wconversion -Wshadow
GENERATOR_FLAGS := -D_XOPEN_SOURCE=700 -Itblgen -Iruntime/include
RUNTIME_FLAGS := -Iruntime/include -ffunction-sections -fdata-sections

GENERATOR_OBJECTS := $(patsubst %.c,$(BUILD)/obj/%.o,$(sort $(wildcard tblgen/*/*.c tblgen/*/*/*.c)))
RUNTIME_OBJECTS := $(patsubst %.c,$(BUILD)/obj/%.o,$(sort $(wildcard runtime/src/*.c runtime/src/*/*.c)))

.PHONY: all clean
all: $(BUILD)/tblgen $(BUILD)/libtblgen.a

$(BUILD)/tblgen: $(GENERATOR_OBJECTS) $(BUILD)/libtblgen.a
	$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ -lyaml

# Members are named by their file alone, so `q` keeps those of one name from different folders.
$(BUILD)/libtblgen.a: $(RUNTIME_OBJECTS)
	rm -f $@ && $(AR) qcs $@ $^

$(BUILD)/obj/tblgen/%.o: tblgen/%.c
	@mkdir -p $(@D)
	$(CC) $(WARNINGS) $(GENERATOR_FLAGS) $(CPPFLAGS) $(CFLAGS) -MMD -MP -c -o $@ $<

$(BUILD)/obj/runtime/%.o: runtime/%.c
	@mkdir -p $(@D)
	$(CC) $(WARNINGS) $(RUNTIME_FLAGS) $(CPPFLAGS) $(CFLAGS) -MMD -MP -c -o $@ $<

clean:
	rm -rf $(BUILD)

-include $(GENERATOR_OBJECTS:.o=.d) $(RUNTIME_OBJECTS:.o=.d)
