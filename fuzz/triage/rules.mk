LOG_SOURCES := $(addprefix fuzz/triage/,archives.c log_reader.c pattern.c signature.c sites.c stacks.c tests/log_fuzzer.c) \
	fuzz/base/cli.c reports/finding.c reports/schema.c $(ORACLE_SOURCES)

TESTS += $(BUILD)/tests/log_reader
$(BUILD)/tests/log_reader: $(call objects,asan,$(LOG_SOURCES) fuzz/triage/tests/log_reader_test.c)
	$(call link,asan,$(COMMAND_LIBS) -lcmocka)

# Not built by default: see docs/triage.md.
$(BUILD)/tools/log_fuzzer: $(call objects,asan,$(LOG_SOURCES))
	$(call link,asan,-fsanitize=fuzzer $(COMMAND_LIBS))
