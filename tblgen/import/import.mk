# `make import` builds tblgen-import, the one program that needs LLVM's development files.
LLVM_CONFIG ?= llvm-config-22
LLVM_CXX_FLAGS = -std=c++17 -fno-exceptions -isystem $(shell $(LLVM_CONFIG) --includedir) -Iruntime/include \
    -Wall -Wextra -pedantic -Wconversion -Wshadow
LLVM_LIBS = $(shell $(LLVM_CONFIG) --ldflags --libs)

.PHONY: import
import: $(BUILD)/tblgen-import

$(BUILD)/tblgen-import: $(call objects_of,$(wildcard tblgen/import/*.cpp))
	$(CXX) $(CXXFLAGS) $(LDFLAGS) -o $@ $^ $(LLVM_LIBS)

$(BUILD)/obj/tblgen/import/%.o: tblgen/import/%.cpp
	@mkdir -p $(@D)
	$(CXX) $(LLVM_CXX_FLAGS) -Itblgen $(CPPFLAGS) $(CXXFLAGS) -MMD -MP -c -o $@ $<
