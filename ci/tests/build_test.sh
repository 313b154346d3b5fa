#!/usr/bin/env bash
# make follows the files that come and go.
# shellcheck source=ci/testlib.sh
. "$(dirname "$0")/../testlib.sh"

tree=$WORK/tree
ci/plant.sh "$BUILD" "$tree" /dev/null -- Makefile || exit 2

# Builds the copy's py27fuzz, and shows its commands.
commands() {
    MAKEFLAGS='' make -C "$tree" --silent BUILD=build JOBS=1 build/py27fuzz && "$tree/build/py27fuzz" --help
}

mv "$tree/fuzz/commands/record.c" "$WORK"
run commands
expect "a deleted source leaves the program" 0 '^ +diff ' '!^ +record '
mv "$WORK/record.c" "$tree/fuzz/base"
run commands
expect "and comes back, though it is older than the program" 0 '^ +record '
