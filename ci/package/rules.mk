# Installing and packaging: see docs/install.md.

PREFIX ?= /usr/local
# The recipes read these from the environment, so that a path may hold any character.
export PREFIX DESTDIR

.PHONY: install uninstall dist deb
install: $(PROGRAMS)
	$(Q)ci/package/install.sh $(BUILD)

uninstall:
	$(Q)ci/package/uninstall.sh

dist:
	$(Q)ci/package/dist.sh $(BUILD)

deb:
	$(Q)ci/setup.sh build deb
	$(Q)$(MAKE) all
	$(Q)ci/package/deb.sh $(BUILD)

TESTS += $(wildcard ci/package/tests/*_test.sh)
