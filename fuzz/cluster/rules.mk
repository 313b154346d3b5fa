TESTS += $(wildcard fuzz/cluster/tests/*_test.sh)
