#!/usr/bin/env bash
# Prints the build folder of an earlier version. A commit is built first, once, below CACHE.
#
#   fuzz/bench/build_base.sh CACHE COMMIT|BUILD [MAKE ARGUMENT...]
set -euo pipefail

cache=$1 base=$2
if [ -x "$base/py27fuzz" ]; then
    realpath "$base"
    exit
fi
commit=$(git rev-parse --quiet --verify "$base^{commit}") || {
    echo "$base is neither a commit nor a build folder: set BASE to one" >&2
    exit 2
}
if [ ! -d "$cache/$commit" ]; then
    mkdir -p "$cache/$commit.partial"
    git archive "$commit" | tar -C "$cache/$commit.partial" -x
    mv "$cache/$commit.partial" "$cache/$commit"
fi
env -u MAKEFLAGS -u MAKELEVEL make -C "$cache/$commit" BUILD=build "${@:3}" all >&2
realpath "$cache/$commit/build"
