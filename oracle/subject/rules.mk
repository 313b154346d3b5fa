# What runs inside a user's interpreter. See docs/own-build.md.

PROGRAMS += $(BUILD)/py27-launcher $(BUILD)/libpy27fuzz.a $(BUILD)/gcc.specs

$(BUILD)/py27-launcher: oracle/subject/launcher.c Makefile $(COMPILER_FILE)
	$(Q)mkdir -p $(@D)
	$(Q)$(CLANG) $(COMMON) $(WARNINGS) -O1 -fno-omit-frame-pointer -fsanitize=address -rdynamic $(LINK_FLAGS) $(LDFLAGS) \
		-o $@ $< -ldl

$(BUILD)/obj/subject/%.o: oracle/subject/%.c oracle/subject/feedback.h Makefile $(COMPILER_FILE)
	$(Q)mkdir -p $(@D)
	$(Q)$(CLANG) $(LANGUAGE) $(WARNINGS) -O2 -fPIC -fvisibility=hidden -fno-builtin -fno-omit-frame-pointer -c $< -o $@

$(BUILD)/libpy27fuzz.a: $(addprefix $(BUILD)/obj/subject/,coverage.o defaults.o no_asan.o)
	$(Q)rm -f $@ && ar rcsD $@ $^

$(BUILD)/gcc.specs: oracle/subject/gcc.specs
	$(Q)mkdir -p $(@D) && cp $< $@
