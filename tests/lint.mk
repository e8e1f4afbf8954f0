# `make lint` checks all code, and `make lint FILES="..."` some of it.
LINTED = $(or $(FILES),$(shell find $(wildcard tblgen runtime tests examples install .ci) -type f))
TIDIED = $(filter %.c %.cpp,$(LINTED))
# A makefile whose sources need more to compile adds it here.
TIDY_FLAGS += $(TEST_FLAGS) $(SOURCE_DEFS_FLAG)
TIDY_CXX_FLAGS += -std=c++17 -isystem $(shell llvm-config-22 --includedir)

# These programs include a header that only their test's script generates.
OWN_TARGET := $(wildcard tests/compat/*/*.c)
tidy/tests/compat/% tidy/examples/tutorial/main.c: private TIDY_FLAGS += -I$(BUILD)/lint
$(OWN_TARGET:%=tidy/%): tidy/%.c: $(BUILD)/lint/%.stamp
tidy/examples/tutorial/main.c: $(BUILD)/lint/examples/tutorial/pico.stamp
$(BUILD)/lint/%.stamp: %.yaml $(BUILD)/tblgen
	mkdir -p $(@D) && $(BUILD)/tblgen gen $< -o $(BUILD)/lint && touch $@
tidy/examples/cpu/% tidy/tests/oracle/host/%: private TIDY_FLAGS += -I$(BUILD)/lint/cpus
tidy/examples/cpu/estimate.c tidy/tests/oracle/host/print.c: $(BUILD)/lint/cpus/any.h
$(BUILD)/lint/cpus/any.h: examples/cpu/sparrow.yaml $(BUILD)/tblgen
	$(BUILD)/tblgen gen $< -o $(@D) --features=
	$(BUILD)/tblgen gen $< -o $(@D) --features= --prefix any

.PHONY: lint lint-format lint-page lint-python lint-shell lint-tidy
## lint: run clang-format, shellcheck, pyflakes, eslint and clang-tidy; FILES="..." picks files
lint: lint-format lint-page lint-python lint-shell lint-tidy

lint-format:
	echo $(filter %.c %.h %.cpp,$(LINTED)) | xargs -r clang-format --dry-run --Werror

# The reference page's scripts share one scope, so they are checked as one file. Debian 12's eslint cannot parse them.
ESLINT ?= npx --yes eslint@8.57.1
lint-page: $(if $(filter %.js,$(LINTED)),$(BUILD)/lint/page.js)
	$(if $^,$(ESLINT) --no-eslintrc --config tblgen/doc/eslint.json --no-ignore $^)

$(BUILD)/lint/page.js: $(wildcard tblgen/doc/page/*.js)
	mkdir -p $(@D) && cat $^ >$@

lint-python:
	echo $(filter %.py,$(LINTED)) | xargs -r pyflakes3

lint-shell:
	echo $(filter %.sh %.bash .ci/run,$(LINTED)) | xargs -r shellcheck --external-sources

# Sources that include generated headers need them first.
lint-tidy:
	@$(MAKE) $(call generated_for,$(call included_by,$(TIDIED))) tidy-headers
	@$(MAKE) $(TIDIED:%=tidy/%) tidy-headers

.PHONY: tidy-headers
tidy-headers:
	@:

tidy = $(call say,tidy,$<)log=$$(clang-tidy --quiet $(TIDY_OPTIONS) $< -- $(TIDY_FLAGS) $1 2>&1) || { echo "$$log"; exit 1; }
tidy/%.c: %.c
	$(call tidy,-std=c11)
tidy/%.cpp: %.cpp
	$(call tidy,$(TIDY_CXX_FLAGS))

# The analyzer loses track of inherited constructors inside AsmJit's headers, where no comment of ours can say so.
$(addprefix tidy/,$(wildcard tests/bench/asmjit*.cpp)): private TIDY_OPTIONS = \
    --checks=-clang-analyzer-core.UndefinedBinaryOperatorResult,-clang-analyzer-core.uninitialized.UndefReturn

tidy/runtime/include/tblgen/executable.h tidy/tests/oracle/code/machine.h \
    tidy/tests/oracle/code/run.c: private TIDY_FLAGS += -D_DEFAULT_SOURCE
