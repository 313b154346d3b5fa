# py27: the runtime, and the two interpreters made from it.

RUNTIME_SOURCES := $(filter-out runtime/cli/%,$(call sources,runtime))
RUNTIME_LIBS := -lgmp -lnettle -lm
PY27_SOURCES := $(RUNTIME_SOURCES) $(sort $(wildcard runtime/cli/*.c))

PROGRAMS += $(BUILD)/py27 $(BUILD)/py27-asan

$(BUILD)/py27: $(call objects,release,$(PY27_SOURCES))
	$(call link,release,$(RUNTIME_LIBS))

$(BUILD)/py27-asan: $(call objects,asan,$(PY27_SOURCES))
	$(call link,asan,$(RUNTIME_LIBS))

# All cmocka groups of the runtime make one program; see runtime/tests/unit.h.
TESTS += $(BUILD)/tests/runtime
$(BUILD)/tests/runtime: $(call objects,asan,$(RUNTIME_SOURCES) $(sort $(wildcard runtime/tests/*.c)))
	$(call link,asan,$(RUNTIME_LIBS) -lcmocka)
