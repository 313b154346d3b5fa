# `make check [BASE=COMMIT] [TIME=5m] [OUT=reports/out/check] [SKIP=STEP,...] [ACCEPT=NAME,...]`: the gate for a change.
# `make nightly [TIME=2m] [OUT=reports/out]`: a campaign that goes on from the last, and prunes its corpus.

# make exports only what the user has set, and the shell keeps that whole.
CHECK := $(BUILD)/py27fuzz check $${BASE:+--base "$$BASE"} $${TIME:+--time "$$TIME"} $${OUT:+--out "$$OUT"} \
	$${SKIP:+--skip "$$SKIP"} $${ACCEPT:+--accept "$$ACCEPT"}

.PHONY: check nightly
check:
	$(Q)ci/setup.sh build
	$(Q)$(MAKE) reference
	$(Q)$(CHECK) --list >/dev/null
	$(Q)echo "Building the runtime under sanitizers and for coverage"
	$(Q)$(MAKE) --silent $(addprefix $(BUILD)/,py27 py27-asan py27-coverage py27-worker) \
		$(addprefix targets-,replay msan-replay libfuzzer coverage)
	$(Q)$(CHECK) --jobs $(JOBS)

nightly:
	$(Q)ci/setup.sh build
	$(Q)$(MAKE) reference
	$(Q)$(MAKE) all
	$(Q)ci/nightly.sh $(BUILD) $(CAMPAIGN_OUT) --time $(CAMPAIGN_TIME) --jobs $(JOBS)
