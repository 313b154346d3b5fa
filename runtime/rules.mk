# py27: the runtime, and the two interpreters made from it.

RUNTIME_SOURCES := $(filter-out runtime/cli/%,$(call sources,runtime))
RUNTIME_LIBS := -lexpat -lgmp -lnettle -lz -lm
CLI_SOURCES := $(sort $(wildcard runtime/cli/*.c))

# The release runtime is optimised across its files, once for all the programs that hold it. A cache confines that
# work to what a change reaches; it lies among the objects, so that ci/plant.sh borrows it too. Neighbouring fields
# are not moved as vectors, since such a load must wait for the narrower stores before it.
CC_lto := $(CLANG)
FLAGS_lto := $(FLAGS_release) -flto=thin
$(eval $(call flavour_rule,lto))
RELEASE_RUNTIME ?= $(BUILD)/obj/lto/runtime.o
$(BUILD)/obj/lto/runtime.o: $(call objects,lto,$(RUNTIME_SOURCES))
	$(Q)$(CLANG) -r -nostdlib -fuse-ld=lld -o $@ $(filter %.o,$^) -Wl,-mllvm,-slp-threshold=1000 \
		-Wl,--thinlto-cache-dir=$(@D)/cache,--thinlto-cache-policy=cache_size_bytes=200m

PROGRAMS += $(BUILD)/py27 $(BUILD)/py27-asan

# Each shared library would add a twentieth to its start-up.
PY27_LIBS := -l:libexpat.a -l:libgmp.a -l:libnettle.a -l:libz.a -lm -Xlinker --gc-sections
PY27_OBJECTS = $(RELEASE_RUNTIME) $(call objects,release,$(CLI_SOURCES))
$(BUILD)/py27: $(PY27_OBJECTS) $(BUILD)/obj/lto/order
	$(call link,release,$(PY27_LIBS) -Xlinker --symbol-ordering-file=$(lastword $^) -Xlinker --no-warn-symbol-ordering)

# Linux maps code 64 KB at a time, so the functions that start-up runs are linked side by side. `make start-order` lists
# them again; a stale list costs only memory. ThinLTO adds a suffix to some of their names.
START_FUNCTIONS := runtime/cli/start_functions.txt
$(BUILD)/obj/lto/order: $(START_FUNCTIONS) $(PY27_OBJECTS)
	$(Q)mkdir -p $(@D) && rm -f $@ && nm --no-sort --defined-only $(filter %.o,$^) | \
		awk 'NR == FNR { listed[$$0]; next } split($$3, parts, ".") && parts[1] in listed { print $$3 }' $< - > $@

.PHONY: start-order
start-order: $(BUILD)/py27 $(BUILD)/py27-coverage
	$(Q)runtime/cli/list_start_functions.sh $(BUILD) > $(BUILD)/start_functions.txt
	$(Q)mv $(BUILD)/start_functions.txt $(START_FUNCTIONS)

$(BUILD)/py27-asan: $(call objects,asan,$(RUNTIME_SOURCES) $(CLI_SOURCES))
	$(call link,asan,$(RUNTIME_LIBS))

# All cmocka groups of the runtime make one program; see runtime/tests/unit.h.
TESTS += $(BUILD)/tests/runtime
$(BUILD)/tests/runtime: $(call objects,asan,$(RUNTIME_SOURCES) $(sort $(wildcard runtime/tests/*.c)))
	$(call link,asan,$(RUNTIME_LIBS) -lcmocka)
