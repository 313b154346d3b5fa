#!/usr/bin/env bash
# Finding the reference, and refusing a wrong one.
# shellcheck source=ci/testlib.sh
. "$(dirname "$0")/../../ci/testlib.sh"
need_reference

# impostor PATH NAME VERSION MAXUNICODE: a program that answers the probe as that interpreter would.
impostor() {
    mkdir -p "$(dirname "$1")"
    printf '#!/bin/sh\nprintf "%s"\n' "py27fuzz probe\\n$2\\n$3\\n$4\\n9223372036854775807\\n/\\n/\\n" >"$1"
    chmod +x "$1"
}

# A copy of the command that has no build/reference beside it, with only $WORK to search.
mkdir -p "$WORK/a/b/c/bin" "$WORK/broken"
cp "$PY27FUZZ" "$WORK/a/b/c/bin"
search() {
    run env -u PYTHON27 PATH="$WORK/broken:$WORK/path" PYENV_ROOT="$WORK/pyenv" "$WORK/a/b/c/bin/py27fuzz" "$@"
}

ln -s /bin/false "$WORK/broken/python2.7"
impostor "$WORK/broken/python" Python 3.11.2 1114111
search reference
expect_refusal "no reference at all names the fix" 'found no CPython 2.7.*PYTHON27'

mkdir "$WORK/programs"
echo 'print 1' | tee "$WORK/programs/a.py" >"$WORK/programs/b.py"
search diff --subject "$REFERENCE" "$WORK/programs"
expect "with no reference and no record, nothing passes" 2 'nothing was compared'
echo 1 >"$WORK/programs/a.expected"
search diff --subject "$REFERENCE" "$WORK/programs"
expect "with no reference, records are used, and it says so" 0 'found no CPython' '1 match.* 1 skipped; .*not with a live'

impostor "$WORK/pyenv/versions/2.7.9/bin/python2.7" CPython 2.7.9 1114111
impostor "$WORK/pyenv/versions/2.7.18/bin/python2.7" CPython 2.7.18 1114111
search reference
expect "pyenv's newest is found, past broken candidates" 0 '/2.7.18/bin/python2.7$' '!the reference is'
impostor "$WORK/path/python2" CPython 2.7.15 65535
search reference
expect "PATH comes first, and departures are told" 0 '/path/python2$' 'is narrow CPython 2.7.15'
search record "$WORK/programs"
expect "only 2.7.18 records" 2 'only the specified version'
search suite --subject "$REFERENCE"
expect_refusal "a reference without Lib/test says so" 'has no test suite'

impostor "$WORK/pypy" PyPy 2.7.13 1114111
for wrong in "missing:cannot run" "broken/python2.7:does not run Python" "broken/python:is Python 3.11.2, not 2.7" \
    "pypy:is PyPy, not CPython"; do
    run env PYTHON27="$WORK/${wrong%%:*}" "$PY27FUZZ" diff "$WORK/programs"
    expect_refusal "a reference that ${wrong#*:} is refused" "${wrong#*:}.*set PYTHON27"
done
run "$PY27FUZZ" diff --reference "$BUILD/py27" "$WORK/programs"
expect_refusal "py27 cannot be its own reference" 'is py27, not CPython: set --reference'
