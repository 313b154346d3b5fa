#!/usr/bin/env bash
# make follows the files that come and go, and the compiler.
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

# shows RECIPE SETTING...: runs a recipe in the copy.
shows() {
    MAKEFLAGS='' run make -C "$tree" --silent BUILD=build --eval "shown: ; @$1" shown "${@:2}"
}
# shellcheck disable=SC2016 # make expands these.
{
    path='it'\''s $x $(y) "z"'
    shows 'printf %s $(CAMPAIGN_OUT)' OUT="$path"
    check "any path reaches a campaign as OUT" test "$output" = "$path"

    printf '#!/bin/sh\nexec %s "$@"\n' "${CLANG:-clang}" | install /dev/stdin "$WORK/other-clang"
    object=build/obj/release/oracle/problem.o
    shows : V=1 --no-silent CLANG="$WORK/other-clang" $object
    expect "another compiler builds everything again" 0 "other-clang .* -o $object"
    CLANG='' shows 'echo $(CLANG)' V=1 --no-silent $object
    expect "and the build folder remembers it" 0 'other-clang$' "!$object$"
}

printf '#!/bin/sh\ncase "$*" in *-fsanitize=*) exit 1 ;; esac\nexec %s "$@"\n' "${CLANG:-clang}" >"$WORK/other-clang"
CLANG=$WORK/other-clang run ci/setup.sh --check
expect_refusal "set-up names the sanitizers' package for the compiler's release" \
    "libclang-rt-$("${CLANG:-clang}" -dumpversion | cut -d. -f1)-dev"
