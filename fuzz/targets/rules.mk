# The fuzz targets: an executable for each build, and a link to it for each target (see target.h).

TARGET_NAMES := $(basename $(notdir $(wildcard fuzz/targets/*.c)))
TARGET_ENTRIES := $(addprefix fuzz/targets/support/,engine_entry.c replay_main.c boundaries.c pc_table.c)
HARNESS_SOURCES := $(filter-out $(TARGET_ENTRIES),$(call sources,fuzz/targets)) $(ORACLE_SOURCES) $(ORACLE_NATIVE_SOURCES) \
	$(call embedded,$(wildcard fuzz/targets/*/*.py))
TARGET_LIBS := $(RUNTIME_LIBS) $(ORACLE_LIBS)

# Only the runtime is instrumented, so every engine shares the harness's objects.
$(BUILD)/obj/asan/fuzz/targets/%.o: EDGES_asan :=
$(BUILD)/obj/msan/fuzz/%.o $(BUILD)/obj/msan/oracle/%.o $(BUILD)/obj/msan/$(BUILD)/%.o: EDGES_msan :=
$(BUILD)/obj/coverage/fuzz/%.o $(BUILD)/obj/coverage/oracle/%.o: EDGES_coverage :=
ENGINE_SOURCES := $(HARNESS_SOURCES) fuzz/targets/support/engine_entry.c
ENGINE_OBJECTS := $(call objects,asan,$(ENGINE_SOURCES))
REPLAY_SOURCES := $(HARNESS_SOURCES) fuzz/targets/support/replay_main.c
LIBFUZZER_SOURCES := $(RUNTIME_SOURCES) $(ENGINE_SOURCES) fuzz/targets/support/pc_table.c
LIBFUZZER := -fsanitize=fuzzer -Xlinker --wrap=__sanitizer_cov_pcs_init

# A program that needs the host, or more than a target's budget, is judged on this build of the same sources.
$(addprefix $(BUILD)/targets/,libfuzzer afl replay msan msan-replay): | $(BUILD)/py27-asan

$(BUILD)/targets/libfuzzer: $(call objects,asan,$(LIBFUZZER_SOURCES))
	$(call link,asan,$(LIBFUZZER) $(TARGET_LIBS))

# If AFL++'s clang is another release, its sanitizers' libraries may lack what the shared objects call.
ifneq ($(AFL_CLANG_VERSION),$(CLANG_VERSION))
CC_harness := $(shell $(CC_afl) --version 2>/dev/null | sed -n 's|^InstalledDir: \(.*\)|\1/clang|p')
FLAGS_harness := $(FLAGS_asan)
$(eval $(call flavour_rule,harness))
ENGINE_OBJECTS := $(call objects,harness,$(ENGINE_SOURCES))
endif
$(BUILD)/targets/afl: $(call objects,afl,$(RUNTIME_SOURCES)) $(ENGINE_OBJECTS)
	$(call link,afl,-fsanitize=fuzzer $(TARGET_LIBS))

$(BUILD)/targets/replay: $(call objects,asan,$(RUNTIME_SOURCES) $(REPLAY_SOURCES))
	$(call link,asan,$(TARGET_LIBS))

COMPARISON_HOOKS := $(foreach hook,$(foreach size,1 2 4 8,cmp$(size) const_cmp$(size)) switch, \
	-Xlinker --wrap=__sanitizer_cov_trace_$(hook))
$(BUILD)/targets/msan: $(call objects,msan,$(LIBFUZZER_SOURCES) fuzz/targets/support/boundaries.c)
	$(call link,msan,$(LIBFUZZER) $(COMPARISON_HOOKS) $(TARGET_LIBS))

$(BUILD)/targets/msan-replay: $(call objects,msan,$(RUNTIME_SOURCES) $(REPLAY_SOURCES))
	$(call link,msan,$(TARGET_LIBS))

# The gate asks this interpreter which lines a program that needs the host runs.
PROGRAMS += $(BUILD)/py27-coverage
$(BUILD)/py27-coverage: $(call objects,coverage,$(RUNTIME_SOURCES) $(CLI_SOURCES))
	$(call link,coverage,-fprofile-instr-generate $(RUNTIME_LIBS))

$(BUILD)/targets/coverage: $(call objects,coverage,$(RUNTIME_SOURCES) $(REPLAY_SOURCES)) | $(BUILD)/py27-coverage
	$(call link,coverage,-fprofile-instr-generate $(TARGET_LIBS))

define target_links
PROGRAMS += $(TARGET_NAMES:%=$(BUILD)/targets/%-$(1))
.PHONY: targets-$(1)
targets-$(1): $(TARGET_NAMES:%=$(BUILD)/targets/%-$(1))
$(TARGET_NAMES:%=$(BUILD)/targets/%-$(1)): $(BUILD)/targets/$(1)
	$$(Q)ln -sf $(1) $$@
endef
$(foreach build,libfuzzer afl replay msan msan-replay coverage,$(eval $(call target_links,$(build))))
