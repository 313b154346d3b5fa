# `make fuzz [TIME=2m] [OUT=reports/out]`: set-up, build, a campaign and its report.

TIME ?= 2m
OUT ?= reports/out

COMMAND_EXTRA_SOURCES += $(call embedded,reports/style.css reports/sort.js)

.PHONY: fuzz
fuzz: setup
	$(Q)echo "Building the runtime under sanitizers, for both engines and for coverage"
	$(Q)$(MAKE) all
	$(Q)mkdir -p '$(OUT)'
	$(Q)$(BUILD)/py27fuzz diff --json corpus/conformance > '$(OUT)/conformance.json' || \
		echo "Some conformance programs do not match: see the report"
	$(Q)$(BUILD)/py27fuzz run --time '$(TIME)' --out '$(OUT)'
