# shellcheck shell=bash
# Helpers for tests that are shell scripts. They print TAP lines, and the script fails if any check did.
#
#     . "$(dirname "$0")/../../ci/testlib.sh"
#     run "$PY27FUZZ" diff "$WORK/a.py"
#     expect "a wrong value is found" 1 'different: value'

ROOT=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
cd "$ROOT" || exit 2
BUILD=$(realpath -m "${BUILD:-build}")
export PY27FUZZ=$BUILD/py27fuzz
# A folder for the test's files, removed at its end.
WORK=$(realpath "$(mktemp -d)")
failures=0
trap 'code=$?; rm -rf "$WORK"; exit $((failures ? 1 : code))' EXIT

# run COMMAND...: sets $status, and $output to both streams.
run() {
    output=$("$@" 2>&1)
    status=$?
}

# check WHAT COMMAND...: passes if the command succeeds.
check() {
    local what=$1
    shift
    if "$@"; then
        echo "ok - $what"
    else
        echo "not ok - $what"
        echo "# the last run ended with status ${status-none}:"
        tail -n 40 <<<"${output-}" | cat -v | sed 's/^/#   /'
        failures=$((failures + 1))
    fi
}

# skip WHAT WHY
skip() {
    echo "ok - $1 # SKIP $2"
}

# ran STATUS PATTERN...: whether the last run had that status, and a line for each extended regular expression.
# A pattern after a ! must match no line.
ran() {
    [ "$status" = "$1" ] || return 1
    shift
    local pattern
    for pattern; do
        case $pattern in
        '!'*) ! grep -aEq -- "${pattern#!}" <<<"$output" ;;
        *) grep -aEq -- "$pattern" <<<"$output" ;;
        esac || return 1
    done
}

# expect WHAT STATUS PATTERN...
expect() {
    check "$1" ran "${@:2}"
}

# The notice of another reference, or of none, is not counted.
refused() {
    local notices='the reference is .*CPython|comparing with recorded output only|compares nothing with CPython'
    ran 2 "$@" && [ "$(grep -aEvc "$notices" <<<"$output")" = 1 ]
}

# expect_refusal WHAT PATTERN...: the last run gave one line and status 2.
expect_refusal() {
    check "$1" refused "${@:2}"
}

# eventually COMMAND...: whether it succeeds within half a minute.
eventually() {
    local _
    for _ in {1..300}; do
        "$@" && return
        sleep 0.1
    done
    return 1
}

# Sets $REFERENCE. Fails if there is none, and ends the test if one is wrong or cannot be sandboxed.
has_reference() {
    export REFERENCE
    REFERENCE=$("$PY27FUZZ" reference 2>/dev/null) && return
    grep 'found no CPython' <("$PY27FUZZ" reference 2>&1) >/dev/null || { "$PY27FUZZ" reference; exit 2; }
    return 1
}

# Sets $REFERENCE, or skips the rest of the test.
need_reference() {
    has_reference || { skip "what is left of $0" "there is no reference"; exit; }
}

# For a test whose targets have checks of their own, with a reference or without.
allow_no_reference() {
    has_reference || export PY27FUZZ_NO_REFERENCE=1
}

# Whether the reference is the CPython that py27 follows, down to its wording.
is_specified_release() {
    [ -z "$("$PY27FUZZ" reference 2>&1 >/dev/null)" ]
}

# wrapper OPTION...: prints the path of a new script that runs the reference with those options.
wrapper() {
    local path
    path=$(mktemp "$WORK/wrapper.XXXXXX")
    printf '#!/bin/sh\nexec "%s" %s "$@"\n' "$REFERENCE" "$*" >"$path"
    chmod +x "$path"
    echo "$path"
}

# plant 'FAULT...' GOAL...: builds the goals, such as targets-replay, with those patches of fuzz/tests/faults/.
# Sets $PLANTED to the new build folder, or ends the test.
plant() {
    local fault patches=() folder
    for fault in $1; do
        patches+=("$ROOT/fuzz/tests/faults/$fault.patch")
    done
    folder=$(mktemp -d "$WORK/planted.XXXXXX")/tree
    "$ROOT/ci/plant.sh" "$BUILD" "$folder" "${patches[@]}" -- "${@:2}" || exit 2
    export PLANTED=$folder/build
}

# subject_flags OPTION...: what `py27fuzz config` prints. That refuses a path with a space, so a copy is asked.
subject_flags() {
    mkdir -p "$WORK/flags"
    cp -u "$BUILD"/{py27fuzz,gcc.specs,libpy27fuzz.a} "$WORK/flags"
    "$WORK/flags/py27fuzz" config "$@"
}

# The names of the fuzz targets.
target_names() {
    sed -n 's/^TARGET(\([a-z]*\),.*/\1/p' "$ROOT/fuzz/protocol/catalog.def"
}

# replay BUILD TARGET ARGUMENT...: runs the target's replay in the sandbox.
replay() {
    run "$PY27FUZZ" confine --fuzzer --time 20m -- "$1/targets/$2-replay" "${@:3}"
}
