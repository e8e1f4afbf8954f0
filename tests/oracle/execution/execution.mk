# The execution oracle. Each folder here with a machine.c is a machine, and gets a judge and an executor.
EXECUTION := tests/oracle/execution
MACHINES := $(patsubst $(EXECUTION)/%/machine.c,%,$(wildcard $(EXECUTION)/*/machine.c))
JUDGE_SOURCES := $(filter-out %/executor.c,$(wildcard $(EXECUTION)/*.c)) $(FINDINGS)

EXECUTOR_CC ?= clang
EXECUTOR_FLAGS := -O2 -Itests -ffreestanding -nostdlib -static -fno-pic -fno-stack-protector -fuse-ld=lld \
    -Wl,--image-base=0x69f80000,--section-start=.code=$(shell sed -n 's/^.define CODE_ADDRESS //p' $(EXECUTION)/layout.h)

-include $(wildcard $(EXECUTION)/*/machine.mk)

$(foreach name,$(MACHINES),$(call test_program,$(ORACLE)/judge-$(name),$(JUDGE_SOURCES) \
    $(EXECUTION)/$(name)/machine.c $(JUDGE_SOURCES_$(name))))
$(foreach name,$(MACHINES),$(eval $(ORACLE)/executor-$(name): $(wildcard $(EXECUTION)/$(name)/processor.c)))
$(foreach name,$(MACHINES),$(eval test-oracle-$(name)-execution test-oracle-$(name)-planted: \
    $(ORACLE)/judge-$(name) $(ORACLE)/executor-$(name)))
test-oracle-aarch64-nep: $(ORACLE)/judge-aarch64 $(ORACLE)/executor-aarch64

$(ORACLE)/executor-%: $(EXECUTION)/executor.c $(EXECUTION)/%/switch.S $(addprefix $(EXECUTION)/,batch.h layout.h)
	$(call say,link)
	mkdir -p $(@D) && $(EXECUTOR_CC) $(WARNINGS) $(CPPFLAGS) $(EXECUTOR_FLAGS) $(EXECUTOR_FLAGS_$*) -o $@ \
	    $(filter %.c $(EXECUTION)/$*/switch.S,$^)

# The loops over whole states take most of the time unless they are vectorized.
$(BUILD)/obj/$(EXECUTION)/%.o: private override CFLAGS += -O3
$(BUILD)/obj/$(EXECUTION)/%.o: private override CPPFLAGS += -D_GNU_SOURCE
tidy/$(EXECUTION)/%: private TIDY_FLAGS += -D_GNU_SOURCE

.PHONY: test-execution-full
## test-execution-full: run the execution oracles with ten times the trials
test-execution-full:
	@FULL=1 $(MAKE) $(MACHINES:%=test-oracle-%-execution)
