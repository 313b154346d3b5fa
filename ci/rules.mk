# Set-up, tests and lint.

.PHONY: setup reference test run-tests lint lint-format lint-includes lint-shell lint-workflows lint-tidy

# A goal that sets up comes first, and builds in a second make, once the tools are there.
ifeq ($(MAKELEVEL)$(filter setup test fuzz check nightly lint clean uninstall dist deb oss-fuzz,$(MAKECMDGOALS)),0)
MISSING := $(shell CLANG='$(CLANG)' ci/setup.sh $(if $(HAS_NEW_COMPILER),--check,--quick-check) 2>&1)
$(if $(MISSING),$(error $(MISSING)))
endif

include ci/package/rules.mk

TESTS += ci/tests/build_test.sh ci/tests/includes_test.sh

setup:
	$(Q)ci/setup.sh build test
	$(Q)$(MAKE) reference

reference: $(BUILD)/py27fuzz
	$(Q)ci/reference.sh $(BUILD)

test: setup
	$(Q)$(MAKE) run-tests

# `make test ONLY=oracle` runs the tests whose path holds that word.
CHOSEN_TESTS = $(foreach test,$(TESTS),$(if $(findstring $(or $(ONLY),/),$(test)),$(test)))
run-tests: $(PROGRAMS) $(TESTS)
	$(Q)ci/run-tests.sh $(BUILD) $(JOBS) $(CHOSEN_TESTS)

LINTED = $(shell find runtime oracle fuzz reports ci .ci .clusterfuzzlite -path reports/out -prune -o $(1) -print 2>/dev/null)

lint:
	$(Q)ci/setup.sh build test lint
	$(Q)$(MAKE) --keep-going lint-format lint-includes lint-shell lint-workflows lint-tidy

lint-format:
	$(Q)clang-format --dry-run -Werror $(call LINTED,-name '*.[ch]')

lint-includes:
	$(Q)ci/lint-includes.sh

lint-shell:
	$(Q)shellcheck --external-sources .ci/run $(call LINTED,-name '*.sh')

lint-workflows:
	$(Q)ci/lint-workflows.sh $(BUILD)

# With no recipe, make would say that there is nothing to be done.
# The test's extension is left out: it needs the reference's headers, and its faults are deliberate.
lint-tidy: $(patsubst %,$(BUILD)/lint/%.ok,$(filter-out fuzz/tests/extension/%,$(call LINTED,-name '*.c')))
	@true

$(BUILD)/lint/%.c.ok: %.c .clang-tidy $(call LINTED,-name '*.h')
	$(Q)mkdir -p $(@D)
	$(Q)clang-tidy --quiet $< -- $(LANGUAGE) -DPY_CHECKED $(GLIB_FLAGS) >$@.log 2>&1 || { cat $@.log; false; }
	$(Q)mv $@.log $@
