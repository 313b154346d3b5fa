# `make fuzz [TIME=2m] [OUT=reports/out]`: set-up, build, a campaign and its report.

# As words of the shell, which keeps any character whole.
CAMPAIGN_TIME := "$${TIME:-2m}"
CAMPAIGN_OUT := "$${OUT:-reports/out}"

COMMAND_EXTRA_SOURCES += $(call embedded,reports/style.css reports/tables.js)

# CMPLOG needs no build of its own: the AFL++ build has its hooks, but only in the code that reads text or bytes,
# so that the VM and the containers keep their speed. The flag does nothing but tell a compiler cache so.
CMPLOG_OBJECTS := $(call objects,afl,$(call sources,$(addprefix runtime/,parser codecs modules/marshal modules/sre \
	modules/_struct objects/text)))
$(CMPLOG_OBJECTS): export AFL_LLVM_CMPLOG := 1
$(CMPLOG_OBJECTS): EXTRA_FLAGS += -frandom-seed=cmplog

# AFL++ 4.04c ignores PY_UNTRACED, so it is given each file's functions by name, and they are kept from inlining.
UNTRACED := $(basename $(shell grep -rl --include='*.c' PY_UNTRACED runtime))
UNTRACED_OBJECTS := $(UNTRACED:%=$(BUILD)/obj/afl/%.o)
$(UNTRACED_OBJECTS): $(BUILD)/obj/afl/%.o: $(BUILD)/generated/untraced/%
$(UNTRACED_OBJECTS): export AFL_LLVM_DENYLIST = $(@:$(BUILD)/obj/afl/%.o=$(BUILD)/generated/untraced/%)
$(UNTRACED_OBJECTS): EXTRA_FLAGS += -finline-hint-functions
$(BUILD)/generated/untraced/%: %.c
	$(Q)mkdir -p $(@D)
	$(Q)sed -n '/PY_UNTRACED/ { s/__attribute__((.*))//; /(/!N; s/^[^(]*[^[:alnum:]_]\([[:alnum:]_]*\)(.*/fun: \1/p }' $< > $@

.PHONY: fuzz
fuzz:
	$(Q)ci/setup.sh build
	$(Q)$(MAKE) reference
	$(Q)echo "Building the runtime under sanitizers, for both engines and for coverage"
	$(Q)$(MAKE) all
	$(Q)mkdir -p -- $(CAMPAIGN_OUT)
	$(Q)$(BUILD)/py27fuzz diff --json --jobs $(JOBS) corpus/conformance > $(CAMPAIGN_OUT)/conformance.json || \
		echo "Some conformance programs do not match: see the report"
	$(Q)$(BUILD)/py27fuzz run --jobs $(JOBS) --time $(CAMPAIGN_TIME) --out $(CAMPAIGN_OUT)

TESTS += $(BUILD)/tests/schedule
$(BUILD)/tests/schedule: $(call objects,release,fuzz/campaign/schedule.c fuzz/campaign/tests/schedule_test.c)
	$(call link,release,-lglib-2.0 -lcmocka)
