# The py27fuzz command: everything under fuzz/ but the targets, with reports/ and the oracle.
# A rules.mk below this folder may add to COMMAND_EXTRA_SOURCES and COMMAND_LIBS.

GLIB_FLAGS := $(patsubst -I%,-isystem %,$(shell pkg-config --cflags glib-2.0 2>/dev/null))
COMMAND_SOURCES := $(filter-out fuzz/targets/%,$(call sources,fuzz $(wildcard reports)))
COMMAND_EXTRA_SOURCES := $(ORACLE_SOURCES)
COMMAND_LIBS := -lglib-2.0 -ljansson -larchive -lm $(ORACLE_LIBS)

$(foreach flavour,$(FLAVOURS),$(BUILD)/obj/$(flavour)/fuzz/%.o $(BUILD)/obj/$(flavour)/reports/%.o): \
	EXTRA_FLAGS += $(GLIB_FLAGS)

include $(wildcard fuzz/*/rules.mk)
$(BUILD)/tools/reset_share: $(call objects,asan,$(RUNTIME_SOURCES) $(HARNESS_SOURCES))

PROGRAMS += $(BUILD)/py27fuzz
$(BUILD)/py27fuzz: $(call objects,release,$(sort $(COMMAND_SOURCES) $(COMMAND_EXTRA_SOURCES)))
	$(call link,release,$(COMMAND_LIBS))

TESTS += $(wildcard fuzz/tests/*_test.sh)
