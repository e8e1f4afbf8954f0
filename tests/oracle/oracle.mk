# The programs that the oracle scripts run.
ORACLE := $(BUILD)/oracle
ORACLE_LLVM := tests/oracle/common/llvm.cpp
FINDINGS := tests/oracle/common/findings.c

$(BUILD)/obj/tests/%.o: tests/%.cpp
	$(call say,compile,$<)
	mkdir -p $(@D) && $(CXX) $(LLVM_CXX_FLAGS) -Itests $(CPPFLAGS) $(CXXFLAGS) -MMD -MP -c -o $@ $<

$(call test_program,$(ORACLE)/descriptors,$(addprefix tests/oracle/x86/,descriptors.c facts.c form.c) \
    $(FINDINGS) $(ORACLE_LLVM))
$(call test_program,$(ORACLE)/sweep,$(addprefix tests/oracle/x86/,sweep.c form.c) $(FINDINGS))
$(call test_program,$(ORACLE)/prefixes,$(addprefix tests/oracle/x86/,prefixes.c form.c) $(FINDINGS) $(ORACLE_LLVM))
$(ORACLE)/prefixes: private LDLIBS += -lZydis $(LLVM_LIBS) -lstdc++
$(call test_program,$(ORACLE)/reencode,tests/oracle/x86/reencode.c $(FINDINGS))
$(call test_program,$(ORACLE)/compressed,tests/oracle/riscv/compressed.c tests/oracle/common/llvm_mc.c \
    $(FINDINGS) $(ORACLE_LLVM))
$(call test_program,$(ORACLE)/print_nvptx,tests/oracle/nvptx/print_all.c)
$(call test_program,$(ORACLE)/features,tests/oracle/riscv/features.c $(FINDINGS) $(ORACLE_LLVM))
$(ORACLE)/features: private LDLIBS += $(LLVM_LIBS) -lstdc++
$(call test_program,$(ORACLE)/write_typed,$(addprefix tests/oracle/encodings/,write_typed.c kinds.c))
ENCODINGS := tests/oracle/encodings/encodings.c tests/oracle/common/llvm_mc.c $(FINDINGS) $(ORACLE_LLVM)
$(call test_program,$(ORACLE)/encodings,$(ENCODINGS))

$(ORACLE)/descriptors $(ORACLE)/compressed $(ORACLE)/encodings: private LDLIBS += $(LLVM_LIBS) -lstdc++
$(ORACLE)/descriptors $(ORACLE)/reencode $(ORACLE)/sweep: private LDLIBS += -lZydis
$(BUILD)/obj/tests/oracle/x86/%.o: private override CPPFLAGS += -D_GNU_SOURCE
tidy/tests/oracle/x86/%: private TIDY_FLAGS += -D_GNU_SOURCE

include tests/oracle/execution/execution.mk tests/oracle/elf/elf.mk tests/oracle/aarch64/aarch64.mk tests/oracle/selection/selection.mk

# These tables make the compiler build every typed emitter, which takes many minutes if their shared parts are inlined.
TYPED := a64 rv rv32 x86
TYPED_CFLAGS ?= -O0 -Dalways_inline=unused
$(ORACLE)/encodings: $(TYPED:%=$(BUILD)/obj/oracle/%_typed.o)

$(TYPED:%=$(ORACLE)/%_typed.c): $(ORACLE)/%_typed.c: $(GEN)/%.stamp $(ORACLE)/write_typed
	$(ORACLE)/write_typed $(ROOT_$*) >$@.new
	cmp -s $@.new $@ || cp $@.new $@

$(BUILD)/obj/oracle/%.o: $(ORACLE)/%.c
	$(call say,compile,$<)
	mkdir -p $(@D) && $(CC) $(WARNINGS) $(TEST_FLAGS) $(CFLAGS) -g0 -Wfatal-errors $(TYPED_CFLAGS) -MMD -MP -c -o $@ $<

# The same at -O2, for an emitter of every TYPED_STEP-th kind. test-typed-all leaves out no kind.
TYPED_STEP ?= 5
OPTIMIZED := $(ORACLE)/optimized-$(TYPED_STEP)
$(call test_program,$(OPTIMIZED)/encodings,$(ENCODINGS))
$(OPTIMIZED)/encodings: private LDLIBS += $(LLVM_LIBS) -lstdc++
$(OPTIMIZED)/encodings: $(patsubst %,$(BUILD)/obj/oracle/optimized-$(TYPED_STEP)/%_typed.o,$(TYPED))
$(BUILD)/obj/oracle/optimized-%.o: private TYPED_CFLAGS = -O2

$(TYPED:%=$(OPTIMIZED)/%_typed.c): $(OPTIMIZED)/%_typed.c: $(GEN)/%.stamp $(ORACLE)/write_typed
	mkdir -p $(@D) && $(ORACLE)/write_typed $(ROOT_$*) $(TYPED_STEP) >$@.new
	cmp -s $@.new $@ || cp $@.new $@

# A program for each target calls its code buffer's emitters, which are picked in the same way and compiled at -O2.
BUFFERED := $(TYPED) big computed operators ppc split thumb wide widebig words
$(call test_program,$(ORACLE)/write_puts,$(addprefix tests/oracle/encodings/,write_puts.c kinds.c))
$(BUFFERED:%=$(OPTIMIZED)/%_puts.c): $(OPTIMIZED)/%_puts.c: $(GEN)/%.stamp $(ORACLE)/write_puts
	mkdir -p $(@D) && $(ORACLE)/write_puts $(ROOT_$*) $(if $(filter $*,$(TYPED)),$(TYPED_STEP),1) >$@.new
	cmp -s $@.new $@ || cp $@.new $@

$(BUFFERED:%=$(OPTIMIZED)/%_puts): $(OPTIMIZED)/%_puts: $(BUILD)/obj/tests/oracle/encodings/puts.o \
    $(BUILD)/obj/oracle/optimized-$(TYPED_STEP)/%_puts.o $(GEN)/lib%.a $(TEST_ARCHIVES)
	$(link) $^ $(TEST_LIBS)

test-oracle-buffer-emitters: $(BUFFERED:%=$(OPTIMIZED)/%_puts)
test-oracle-buffer-emitters: export PROGRAMS := $(BUFFERED:%=$(OPTIMIZED)/%_puts)
test-oracle-typed-optimized: $(OPTIMIZED)/encodings
test-oracle-typed-optimized: export TYPED_STEP := $(TYPED_STEP)
.PHONY: test-typed-all
## test-typed-all: run the oracles of the typed emitters at -O2 on every kind of emitter
test-typed-all:
	@$(MAKE) TYPED_STEP=1 test-oracle-typed-optimized test-oracle-buffer-emitters

test-oracle-encodings-aarch64 test-oracle-encodings-riscv test-oracle-encodings-x86: $(ORACLE)/encodings
test-oracle-riscv-compressed: $(ORACLE)/compressed
test-oracle-riscv-features: $(ORACLE)/features
test-oracle-x86-descriptors test-oracle-x86-planted: $(ORACLE)/descriptors
test-oracle-x86-sweep: $(ORACLE)/sweep
test-oracle-x86-prefixes: $(ORACLE)/prefixes
test-oracle-x86-libc: $(ORACLE)/reencode
test-oracle-nvptx: $(ORACLE)/print_nvptx
test-oracle-compilers: $(TARGETS:%=$(GEN)/%.stamp)

$(call test_program,$(ORACLE)/printed,$(addprefix tests/oracle/printed/,printed.c object.c) $(FINDINGS))
test-oracle-printed-riscv test-oracle-printed-x86: $(ORACLE)/printed

$(call test_program,$(ORACLE)/write_samples,tests/oracle/examples/write_samples.c)
test-oracle-examples: $(ORACLE)/write_samples
