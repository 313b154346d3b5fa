# The generator: a library for the command and the engines, with its rules built in.

GENERATOR_RULES := $(BUILD)/generated/generator_rules.c
GENERATOR_SOURCES := $(wildcard fuzz/generator/*.c fuzz/generator/mutations/*.c) $(GENERATOR_RULES)
COMMAND_SOURCES := $(filter-out fuzz/generator/tools/% fuzz/generator/engines/%,$(COMMAND_SOURCES))
COMMAND_EXTRA_SOURCES += $(GENERATOR_RULES)

$(BUILD)/tools/natives: $(RELEASE_RUNTIME) $(call objects,release,fuzz/generator/tools/natives.c)
	$(call link,release,$(RUNTIME_LIBS))

# The file keeps its date while its text is the same, which it is after most changes to the runtime.
$(BUILD)/generated/natives.stamp: $(BUILD)/tools/natives $(sort $(wildcard fuzz/generator/grammar/*.rules))
	$(Q)mkdir -p $(@D)
	$(Q){ cat $(filter %.rules,$^) && $<; } > $(@D)/generator.rules
	$(Q){ echo 'const char generator_rules[] = ""'; sed 's/[\\"?]/\\&/g; s/.*/"&\\n"/' $(@D)/generator.rules; echo ';'; } > $@
	$(Q)cmp -s $@ $(GENERATOR_RULES) || cp $@ $(GENERATOR_RULES)
$(GENERATOR_RULES): $(BUILD)/generated/natives.stamp ;

# An engine spends little time here, and learns nothing from it, so neither build is instrumented.
$(BUILD)/targets/libfuzzer: $(call objects,release,$(GENERATOR_SOURCES) fuzz/generator/engines/libfuzzer.c)
# But MSan must see every write.
$(BUILD)/targets/msan: $(call objects,msan,$(GENERATOR_SOURCES) fuzz/generator/engines/libfuzzer.c)

PROGRAMS += $(BUILD)/targets/mutator.so
targets-afl: $(BUILD)/targets/mutator.so
$(BUILD)/targets/mutator.so: $(call objects,shared,$(GENERATOR_SOURCES) fuzz/generator/engines/afl.c oracle/bytes.c oracle/problem.c)
	$(Q)mkdir -p $(@D) && $(CLANG) -shared -fuse-ld=lld -Wl,-Bsymbolic -o $@ $(filter %.o,$^)

CC_shared := $(CLANG)
FLAGS_shared := -O2 -fPIC
$(eval $(call flavour_rule,shared))

TESTS += $(BUILD)/tests/generator
$(BUILD)/tests/generator: $(call objects,asan,$(GENERATOR_SOURCES) oracle/bytes.c oracle/problem.c \
		fuzz/generator/tests/generator_test.c)
	$(call link,asan,-lcmocka)
$(BUILD)/obj/asan/fuzz/generator/%.o: EDGES_asan :=

# Helpers of fuzz/tests/generator_test.sh.
run-tests: $(BUILD)/tests/reach $(BUILD)/tests/mutate
$(BUILD)/tests/reach: $(call objects,release,$(GENERATOR_SOURCES) oracle/bytes.c oracle/problem.c) \
		$(call objects,asan,$(RUNTIME_SOURCES) fuzz/generator/tests/reach.c)
	$(call link,asan,-Xlinker --wrap=PyNative_Call $(RUNTIME_LIBS))
$(BUILD)/tests/mutate: $(call objects,release,$(GENERATOR_SOURCES) oracle/bytes.c oracle/problem.c fuzz/generator/tests/mutate.c)
	$(call link,release)
