# The makefile of build.sh: the release flavour, remade from the variables of OSS-Fuzz's contract.

# The tool that writes the generator's rules shares the fuzzer's objects.
RELEASE_RUNTIME = $(call objects,release,$(RUNTIME_SOURCES))
include Makefile

CC_release := $(CC)
FLAGS_release := $(CFLAGS) $(filter-out -fno-optimize-sibling-calls,$(CHECKED))

# Only the runtime's edges are feedback. Its objects must not inherit this by way of the generated rules.
$(addprefix $(BUILD)/obj/release/,fuzz/%.o oracle/%.o $(BUILD)/%.o): private EXTRA_FLAGS += -fno-sanitize=fuzzer-no-link

# The machines that run the targets have none of the libraries. libm belongs to the C library.
static = -Wl,-Bstatic $(filter-out -lm,$(1)) -Wl,-Bdynamic -lm

.PHONY: oss-fuzz
oss-fuzz: $(BUILD)/fuzzer
$(BUILD)/fuzzer: $(call objects,release,$(RUNTIME_SOURCES) $(ENGINE_SOURCES) $(GENERATOR_SOURCES) \
		fuzz/generator/engines/libfuzzer.c)
	$(Q)$(CXX) $(CXXFLAGS) $(LINK_FLAGS) -o $@ $(filter %.o,$^) $(LIB_FUZZING_ENGINE) $(call static,$(TARGET_LIBS))
