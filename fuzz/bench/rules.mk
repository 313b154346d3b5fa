# `make bench [ONLY='vm/calls start'] [BASE=COMMIT] [OPTIONS='--rounds 3']`: builds all that `py27fuzz bench` runs, and runs it.

COMMAND_SOURCES := $(filter-out fuzz/bench/tools/%,$(COMMAND_SOURCES))

.PHONY: bench
bench:
	$(Q)$(MAKE) all $(BUILD)/tools/reset_share
	$(Q)base=$${BASE:+$$(fuzz/bench/build_base.sh $(BUILD)/bases "$$BASE" JOBS=$(JOBS) LAUNCHER='$(LAUNCHER)')} && \
		$(BUILD)/py27fuzz bench $${base:+--base "$$base"} $(OPTIONS) $(ONLY)

# fuzz/rules.mk adds the objects of the targets, which are not known yet.
run-tests: $(BUILD)/tools/reset_share
$(BUILD)/tools/reset_share: $(call objects,asan,fuzz/bench/tools/reset_share.c)
	$(call link,asan,-Xlinker --wrap=PyCore_Reset $(TARGET_LIBS))
