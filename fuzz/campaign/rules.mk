# `make fuzz [TIME=2m] [OUT=reports/out]`: set-up, build, a campaign and its report.

TIME ?= 2m
OUT ?= reports/out

.PHONY: fuzz
fuzz: setup
	$(Q)echo "Building the runtime under sanitizers, for both engines and for coverage"
	$(Q)$(MAKE) all
	$(Q)$(BUILD)/py27fuzz run --time '$(TIME)' --out '$(OUT)'
