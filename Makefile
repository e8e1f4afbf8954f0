# `make` builds the generator and the runtime. `make help` lists the goals, from the comments that start with ##.
BUILD ?= build
CFLAGS ?= -O2 -g
CXXFLAGS ?= $(CFLAGS)
MAKEFLAGS += --no-builtin-rules --no-print-directory
.DELETE_ON_ERROR:
# All cores are used unless -j says otherwise. `clean` must not run beside other goals.
ifeq ($(MAKELEVEL)$(filter -j%,$(MAKEFLAGS))$(filter clean,$(MAKECMDGOALS)),0)
MAKEFLAGS += -j$(shell getconf _NPROCESSORS_ONLN)
endif

# No rule shows its commands without V=1. A recipe announces its step with $(call say,VERB,FILE); FILE defaults to $@.
ifneq ($(V),1)
.SILENT:
say = $(if $(findstring s,$(firstword -$(MAKEFLAGS))),,$(info $(SPACE) $1 $(or $2,$@)))
endif
SPACE := $() $()

WARNINGS := -std=c11 -Wall -Wextra -pedantic -Wconversion -Wshadow
GENERATOR_FLAGS := -D_XOPEN_SOURCE=700 -Itblgen -Iruntime/include
RUNTIME_FLAGS := -Iruntime/include -ffunction-sections -fdata-sections
# They would be an eighth of the library. With -g, debuggers still get theirs.
NO_UNWIND_TABLES := -fno-asynchronous-unwind-tables
SOURCE_DEFS_FLAG := -DSOURCE_DEFS='"$(CURDIR)/defs"'
PACKAGES := gcc libc6-dev libyaml-dev check pkg-config

objects_of = $(patsubst %,$(BUILD)/obj/%.o,$(basename $(sort $1)))
compile = $(call say,compile,$<)mkdir -p $(@D) && $(CC) $(WARNINGS) $1 $(CPPFLAGS) $(CFLAGS) -MMD -MP -c -o $@ $<
# Members are named by their file alone, so `q` keeps those of one name from different folders.
archive = $(call say,archive)rm -f $@ && $(AR) qcs $@ $^
link = $(call say,link)mkdir -p $(@D) && $(CC) $(CFLAGS) $(LDFLAGS) -o $@

GENERATOR_OBJECTS := $(call objects_of,$(filter-out tblgen/import/%,$(wildcard tblgen/*/*.c tblgen/*/*/*.c)))
RUNTIME_OBJECTS := $(call objects_of,$(filter-out runtime/src/exports/%,$(wildcard runtime/src/*.c runtime/src/*/*.c)))

.PHONY: all deps generate demo clean help FORCE
## all: build the generator and the runtime; this is the default
all: $(BUILD)/tblgen $(BUILD)/libtblgen.a

$(BUILD)/tblgen: $(GENERATOR_OBJECTS) $(BUILD)/libtblgen.a
	$(link) $^ -lyaml

$(BUILD)/libtblgen.a: $(RUNTIME_OBJECTS)
	$(archive)

$(BUILD)/libgenerator.a: $(filter-out %/main.o,$(GENERATOR_OBJECTS))
	$(archive)

# With `deps` among the goals, nothing is compiled before it is done, even under -j.
$(BUILD)/obj/%.o: %.c | $(filter deps,$(MAKECMDGOALS))
	$(call compile,$(SOURCE_FLAGS))

$(BUILD)/obj/tblgen/%.o: private SOURCE_FLAGS = $(GENERATOR_FLAGS)
$(BUILD)/obj/tblgen/cli/%.o: private SOURCE_FLAGS = $(GENERATOR_FLAGS) $(SOURCE_DEFS_FLAG)
$(BUILD)/obj/runtime/%.o: private SOURCE_FLAGS = $(RUNTIME_FLAGS) $(NO_UNWIND_TABLES)
# The runtime is built for size, but for the files that a JIT or a disassembler spends its time in.
FAST_RUNTIME := $(addprefix runtime/src/,x86/encode x86/decode x86/decode_plain x86/write x86/address \
    text/print text/print_direct text/print_x86 text/write code/branch code/finish code/labels code/layout)
# The files that are long and loop little gain another twentieth from these, which only gcc from 12 on has.
SMALLEST_RUNTIME := $(wildcard $(addprefix runtime/src/,text/parse_*.c text/print_float.c text/print_step.c elf/*.c \
    $(patsubst %,query/%.c,effects groups moves named sets) bits/refusal.c error.c select.c \
    $(patsubst %,code/%.c,buffer choice data explain reference sequence x86)))
SMALLEST := -Oz -fno-inline-functions-called-once -fno-move-loop-invariants -fno-tree-loop-im -fno-tree-pre \
    -fno-code-hoisting -fno-caller-saves -fno-tree-sink -fno-optimize-sibling-calls
SMALLEST := $(shell $(CC) -Werror $(SMALLEST) -E -x c /dev/null >/dev/null 2>&1 && echo $(SMALLEST) || echo -Os)
$(filter-out $(call objects_of,$(FAST_RUNTIME) $(SMALLEST_RUNTIME)),$(RUNTIME_OBJECTS)): \
    private override CFLAGS := $(CFLAGS:-O2=-Os)
$(call objects_of,$(SMALLEST_RUNTIME)): private override CFLAGS := $(patsubst -O2,$(SMALLEST),$(CFLAGS))
# Padding would be a twentieth of those files. Clang has none before jumps.
$(call objects_of,$(FAST_RUNTIME)): private RUNTIME_FLAGS += -falign-jumps=1 -falign-loops=1 -fno-tree-slp-vectorize \
    -Wno-ignored-optimization-argument

## deps: install what the build and `make test` need, with apt
deps:
	@install/packages.sh $(PACKAGES)

# A target NAME is generated into $(GEN)/NAME/ by $(GEN)/NAME.stamp, and compiled into $(GEN)/libNAME.a.
GEN := $(BUILD)/gen
TARGETS :=

# $(call target,NAME,ROOT FILE,ALL FILES THAT IT MAY READ)
define target
TARGETS += $1
ROOT_$1 := $2
$(GEN)/$1.stamp: $2 $3 $(BUILD)/tblgen
	@mkdir -p $(GEN)
	$$(call say,generate,$(GEN)/$1)$(BUILD)/tblgen gen $2 -o $(GEN)/$1
	@touch $$@
$(GEN)/$1/%.h: $(GEN)/$1.stamp ;
endef

SHIPPED := riscv riscv32 x86 aarch64 nvptx
definitions_in = $(wildcard $1/*.yaml defs/select/*.yaml $1/*/*.yaml $1/*/*/*.yaml)
$(eval $(call target,rv,defs/riscv/riscv.yaml,$(call definitions_in,defs/riscv)))
$(eval $(call target,rv32,defs/riscv32/riscv32.yaml,$(call definitions_in,defs/riscv)))
$(eval $(call target,x86,defs/x86/x86.yaml,$(call definitions_in,defs/x86)))
$(eval $(call target,a64,defs/aarch64/aarch64.yaml,$(call definitions_in,defs/aarch64)))
$(eval $(call target,nvptx,defs/nvptx/nvptx.yaml,$(call definitions_in,defs/nvptx)))

# Only `gen` knows which sources a target has, so a second make compiles them. It leaves an unchanged library alone.
# CONCERNS may narrow it to the sources whose names end so.
CONCERNS := *
ifndef LIBRARY
$(GEN)/lib%.a: $(GEN)/%.stamp FORCE
	@$(MAKE) LIBRARY=$* library
else
.PHONY: library
library: $(GEN)/lib$(LIBRARY).a
	@:
$(GEN)/lib$(LIBRARY).a: $(patsubst $(GEN)/%.c,$(BUILD)/obj/gen/%.o,$(wildcard $(CONCERNS:%=$(GEN)/$(LIBRARY)/*%.c)))
	$(archive)
$(BUILD)/obj/gen/%.o: $(GEN)/%.c
	$(call compile,$(RUNTIME_FLAGS))
endif

## generate: refresh generated/
generate: $(BUILD)/tblgen
	$(call say,generate,$(SHIPPED:%=generated/%))
	$(foreach name,$(SHIPPED),$(BUILD)/tblgen gen defs/$(name)/$(name).yaml -o generated/$(name) &&) :

## demo: build and run examples/demo.c
ifeq ($(origin CFLAGS),file)
# Unless CFLAGS is given, it has a build of its own, which is unoptimised and has only the sources that it needs.
demo: | $(filter deps,$(MAKECMDGOALS))
	@$(MAKE) BUILD=$(BUILD)/quick CFLAGS=-O0 \
	    CONCERNS='descs names encode encode_with encodings fields shapes x86_parse' demo
else
demo: $(BUILD)/demo
	$(BUILD)/demo
endif

$(BUILD)/demo: examples/demo.c $(GEN)/librv.a $(GEN)/libx86.a $(BUILD)/libtblgen.a $(GEN)/rv.stamp $(GEN)/x86.stamp
	$(link) $(WARNINGS) -Iruntime/include -I$(GEN)/rv -I$(GEN)/x86 $(CPPFLAGS) $(filter-out %.stamp,$^)

## clean: remove all that was built
clean:
	rm -rf $(BUILD)

## help: print this list
help:
	@awk -F ': ' 'sub(/^## /, "") { printf "  %-22s%s\n", $$1, substr($$0, length($$1) + 3) }' \
	    $(filter Makefile %.mk,$(MAKEFILE_LIST))
	@printf '\nV=1 shows the commands. Every goal takes BUILD, CC, CFLAGS and LDFLAGS.\n'

include tests/tests.mk tests/lint.mk
-include tests/bench/bench.mk tblgen/doc/doc.mk tblgen/import/import.mk install/install.mk examples/examples.mk
-include $(if $(wildcard $(BUILD)/obj),$(shell find $(BUILD)/obj -name '*.d'))
