# The oracle: a library for the command and the fuzz targets, which uses neither GLib nor Jansson.

# $(call embedded,FILES): C sources that hold the files as strings. oracle/worker.py is `oracle_worker_py`.
embedded = $(patsubst %,$(BUILD)/generated/embedded/%.c,$(1))
$(BUILD)/generated/embedded/%.c: %
	$(Q)mkdir -p $(@D)
	$(Q){ echo 'const char $(subst .,_,$(subst /,_,$<))[] = ""'; \
		od -An -v -tx1 $< | sed 's/ /\\x/g; s/.*/"&"/'; echo ';'; } > $@

ORACLE_SOURCES := $(filter-out oracle/native/% oracle/subject/%,$(call sources,oracle)) $(call embedded,oracle/worker.py oracle/hook.py)
# What a program adds to those, with the runtime, to be the subject itself.
ORACLE_NATIVE_SOURCES := oracle/native/run.c
ORACLE_LIBS := -lseccomp

# The harness's own branches are no feedback for a fuzzer.
$(BUILD)/obj/asan/oracle/%.o: EDGES_asan :=

PROGRAMS += $(BUILD)/py27-worker
$(BUILD)/py27-worker: $(RELEASE_RUNTIME) $(call objects,release,$(ORACLE_NATIVE_SOURCES) \
		$(addprefix oracle/,native/worker.c bytes.c outcome.c problem.c protocol.c))
	$(call link,release,$(RUNTIME_LIBS))

include oracle/subject/rules.mk

TESTS += $(wildcard oracle/tests/*_test.sh)
TESTS += $(BUILD)/tests/oracle
$(BUILD)/tests/oracle: $(call objects,asan,$(RUNTIME_SOURCES) $(ORACLE_SOURCES) $(ORACLE_NATIVE_SOURCES) \
		oracle/tests/oracle_test.c)
	$(call link,asan,$(RUNTIME_LIBS) $(ORACLE_LIBS) -lcmocka)

TESTS += $(BUILD)/tests/expectation
$(BUILD)/tests/expectation: $(call objects,asan,$(addprefix oracle/,bytes.c expectation.c line_pattern.c lines.c outcome.c \
		problem.c tests/expectation_test.c))
	$(call link,asan,-lcmocka)

TESTS += $(BUILD)/tests/line_pattern
$(BUILD)/tests/line_pattern: $(call objects,asan,$(addprefix oracle/,bytes.c line_pattern.c problem.c tests/line_pattern_test.c))
	$(call link,asan,-lcmocka)
