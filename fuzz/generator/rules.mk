# The generator: a library for the command and the engines, with its rules built in.

GENERATOR_RULES := $(BUILD)/generated/generator_rules.c
GENERATOR_SOURCES := $(filter-out %/command.c,$(wildcard fuzz/generator/*.c)) $(GENERATOR_RULES)
COMMAND_SOURCES := $(filter-out fuzz/generator/tools/% fuzz/generator/engines/%,$(COMMAND_SOURCES))
COMMAND_EXTRA_SOURCES += $(GENERATOR_RULES)

$(BUILD)/tools/natives: $(call objects,release,$(RUNTIME_SOURCES) fuzz/generator/tools/natives.c)
	$(call link,release,$(RUNTIME_LIBS))

# The file keeps its date while its text is the same, which it is after most changes to the runtime.
$(BUILD)/generated/natives.stamp: $(BUILD)/tools/natives $(sort $(wildcard fuzz/generator/grammar/*.rules))
	$(Q)mkdir -p $(@D)
	$(Q){ cat $(filter %.rules,$^) && $<; } > $(@D)/generator.rules
	$(Q){ echo 'const char generator_rules[] = ""'; sed 's/[\\"?]/\\&/g; s/.*/"&\\n"/' $(@D)/generator.rules; echo ';'; } > $@
	$(Q)cmp -s $@ $(GENERATOR_RULES) || cp $@ $(GENERATOR_RULES)
$(GENERATOR_RULES): $(BUILD)/generated/natives.stamp ;
