#!/usr/bin/env bash
# Lays out all that is installed, in a new folder that stands for the prefix.
#
#   ci/package/stage.sh BUILD FOLDER
# shellcheck source=ci/package/common.sh
. "$(dirname "$0")/common.sh"
build=$1 stage=$2

(cd "$build" && printf '%s\0' py27 py27-asan py27-worker py27-launcher py27fuzz libpy27fuzz.a gcc.specs targets/*) | copy_listed "$build" "$stage/lib/py27fuzz"
mkdir -p "$stage"/{bin,share/{man/man1,bash-completion/completions}}
for program in py27 py27fuzz; do
    ln -s "../lib/py27fuzz/$program" "$stage/bin"
    ci/package/manual.sh "$build/$program" | gzip -9n >"$stage/share/man/man1/$program.1.gz"
done
install -m 644 ci/package/completion.sh "$stage/share/bash-completion/completions/py27fuzz"

# Reports, coverage pages and gdb show the sources' lines.
{
    find corpus -xtype f -not -name '*.py[co]' -print0
    find runtime oracle fuzz -name tests -prune -o -regex '.*\.\(c\|h\|def\|inc\)' -print0
} | copy_listed . "$stage/share/py27fuzz"
find README.md docs -type f -print0 | copy_listed . "$stage/share/doc/py27fuzz"
