# The oracle: a library for the command and the fuzz targets, which uses neither GLib nor Jansson.

# $(call embedded,FILES): C sources that hold the files as strings. oracle/worker.py is `oracle_worker_py`.
embedded = $(patsubst %,$(BUILD)/generated/embedded/%.c,$(1))
$(BUILD)/generated/embedded/%.c: %
	$(Q)mkdir -p $(@D)
	$(Q){ echo 'const char $(subst .,_,$(subst /,_,$<))[] = ""'; \
		od -An -v -tx1 $< | sed 's/ /\\x/g; s/.*/"&"/'; echo ';'; } > $@

ORACLE_SOURCES := $(call sources,oracle)
ORACLE_LIBS := -lseccomp

# The harness's own branches are no feedback for a fuzzer.
$(BUILD)/obj/asan/oracle/%.o: EDGES_asan :=
