# The oracle: a library for the command and the fuzz targets, which uses neither GLib nor Jansson.

ORACLE_SOURCES := $(call sources,oracle)
ORACLE_LIBS := -lseccomp

# The harness's own branches are no feedback for a fuzzer.
$(BUILD)/obj/asan/oracle/%.o: EDGES_asan :=
