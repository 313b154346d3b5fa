COMMAND_EXTRA_SOURCES += $(call embedded,$(addprefix oracle/suite/,driver.py core.txt library.txt expected_failures.txt))
