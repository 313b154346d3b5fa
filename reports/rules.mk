FINDING_SOURCES := reports/finding.c reports/schema.c

TESTS += $(BUILD)/tests/finding
$(BUILD)/tests/finding: $(call objects,release,$(FINDING_SOURCES) reports/tests/finding_test.c)
	$(call link,release,-lglib-2.0 -ljansson -lcmocka)
