# The entry point. Each folder's rules sit in that folder's rules.mk.
#
# Every source file can be compiled in any flavour, into $(BUILD)/obj/FLAVOUR/.
# A rules.mk adds its programs to PROGRAMS and its test executables to TESTS.

BUILD ?= build
JOBS ?= $(shell nproc)
# A build folder remembers its compiler. The tests, and the builds of other commits, get it from the environment.
COMPILER_FILE := $(BUILD)/generated/compiler
export CLANG := $(or $(CLANG),$(shell head -n 1 $(COMPILER_FILE) 2>/dev/null),clang)
# A compiler cache, such as ccache.
LAUNCHER ?=
# No object names the folder that it was built in, so copies of the tree can share the cache.
export CCACHE_NOHASHDIR := 1
DEBUG ?= -gline-tables-only

MAKEFLAGS += --no-builtin-rules --no-print-directory $(if $(filter 0,$(MAKELEVEL)),-j$(JOBS))
.DEFAULT_GOAL := all
.DELETE_ON_ERROR:
.SECONDARY:
Q := $(if $(V),,@)

WARNINGS := -Wall -Wextra -Werror -Wno-unused-parameter -Wno-missing-field-initializers -Wvla
LANGUAGE := -std=gnu17 -D_GNU_SOURCE -I. -I$(BUILD)/generated
COMMON := $(LANGUAGE) $(DEBUG) -fdebug-compilation-dir=. -fno-strict-aliasing -ffp-contract=off -fno-pie
LINK_FLAGS := -fuse-ld=lld -no-pie
CHECKED := -DPY_CHECKED -fno-omit-frame-pointer -fno-optimize-sibling-calls
SANITIZE := -fsanitize=address,undefined -fno-sanitize-recover=all

FLAVOURS := release asan msan afl coverage
CC_release := $(CLANG)
FLAGS_release := -O2
# One set of objects serves py27-asan, replay and libFuzzer.
CC_asan := $(CLANG)
FLAGS_asan := -O1 $(CHECKED) $(SANITIZE)
EDGES_asan := -fsanitize-coverage=inline-8bit-counters,pc-table
CC_msan := $(CLANG)
FLAGS_msan := -O1 $(CHECKED) -fsanitize=memory -fsanitize-memory-param-retval
# Its comparisons are feedback too: see fuzz/targets/support/boundaries.c.
EDGES_msan := $(EDGES_asan),trace-cmp
export AFL_QUIET := 1
export AFL_DONT_OPTIMIZE := 1
CC_afl := afl-clang-fast
FLAGS_afl := $(FLAGS_asan)
CC_coverage := $(CLANG)
# At -O0, -fno-optimize-sibling-calls makes clang 14 ignore musttail, and a loop in Python overflows the stack.
FLAGS_coverage := -O0 $(filter-out -fno-optimize-sibling-calls,$(CHECKED))
EDGES_coverage := -fprofile-instr-generate -fcoverage-mapping -fcoverage-compilation-dir=. -mllvm -runtime-counter-relocation

# $(call sources,FOLDERS): the C files below the folders, tests aside.
sources = $(sort $(shell find $(1) -name '*.c' -not -path '*/tests/*'))
# $(call objects,FLAVOUR,SOURCES): what a program of those sources depends on.
objects = $(patsubst %.c,$(BUILD)/obj/$(1)/%.o,$(2)) $(SOURCE_LIST)
# $(call link,FLAVOUR,LIBRARIES): a recipe that links the prerequisites.
link = $(Q)mkdir -p $(@D) && $(CC_$(1)) $(FLAGS_$(1)) $(LINK_FLAGS) $(LDFLAGS) -o $@ $(filter %.o %.a,$^) $(2) \
	-Wno-unused-command-line-argument

# No file is newer when a source is deleted, so programs depend on a list of them too.
SOURCE_LIST := $(BUILD)/generated/sources
ALL_SOURCES := $(call sources,runtime oracle reports fuzz)
ifneq ($(shell cat $(SOURCE_LIST) 2>/dev/null),$(ALL_SOURCES))
.PHONY: $(SOURCE_LIST)
endif
$(SOURCE_LIST):
	$(Q)mkdir -p $(@D) && echo $(ALL_SOURCES) > $@

# Objects of two releases of clang do not mix. AFL++ is tied to a clang of its own.
CLANG_VERSION := $(shell $(CLANG) -dumpversion 2>/dev/null)
AFL_CLANG_VERSION := $(shell AFL_QUIET=1 $(CC_afl) -dumpversion 2>/dev/null)
ifneq ($(shell cat $(COMPILER_FILE) 2>/dev/null),$(strip $(CLANG) $(CLANG_VERSION) $(AFL_CLANG_VERSION)))
HAS_NEW_COMPILER := yes
.PHONY: $(COMPILER_FILE)
endif
$(COMPILER_FILE):
	$(Q)mkdir -p $(@D) && printf '%s\n' '$(CLANG)' $(CLANG_VERSION) $(AFL_CLANG_VERSION) > $@

# $(call export_verbatim,NAMES): gives recipes those of the variables that the user has set. make would expand a $ in them.
export_verbatim = $(foreach name,$(1),$(if $(value $(name)),$(eval override export $(name) := $$(value $(name)))))
$(call export_verbatim,OUT TIME PREFIX DESTDIR PYTHON27)

define flavour_rule
$(BUILD)/obj/$(1)/%.o: %.c Makefile $(COMPILER_FILE)
	$$(Q)mkdir -p $$(@D)
	$$(Q)$(LAUNCHER) $$(CC_$(1)) $$(COMMON) $$(WARNINGS) $$(FLAGS_$(1)) \
		$$(EDGES_$(1)) $$(EXTRA_FLAGS) -MMD -MP -c $$< -o $$@
endef
$(foreach flavour,$(FLAVOURS),$(eval $(call flavour_rule,$(flavour))))

PROGRAMS :=
TESTS :=
include $(wildcard $(addsuffix /rules.mk,runtime oracle reports fuzz ci))
-include $(shell find $(BUILD)/obj -name '*.d' 2>/dev/null)

.PHONY: all clean
all: $(PROGRAMS)

clean:
	rm -rf $(BUILD)
