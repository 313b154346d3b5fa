#!/usr/bin/env bash
# Prints the functions of py27 that run when it starts, runs a one-line program that reads a file, and ends. See `make start-order`.
#
#   runtime/cli/list_start_functions.sh BUILD
set -euo pipefail

build=$1
profdata=$("${CLANG:-clang}" --print-prog-name=llvm-profdata)
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT
export LC_ALL=C.UTF-8 LLVM_PROFILE_FILE=$work/%m.profraw

echo 'print "%d bytes" % len(open(__file__).read())' >"$work/one.py"
"$build/py27-coverage" "$work/one.py" >/dev/null
"$build/py27-coverage" -c pass
"$profdata" merge --sparse "$work"/*.profraw --output "$work/merged"
"$profdata" show --all-functions "$work/merged" | sed -En 's/^  ([^ ]*[:;])?(\w+):$/\2/p' | sort -u >"$work/run"
# The rest are inlined, or exist only in checked builds.
nm --defined-only "$build/py27" | sed -En 's/^\w+ [tT] (\w+).*/\1/p' | sort -u | comm -12 - "$work/run"
