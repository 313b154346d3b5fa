# shellcheck shell=bash
# Helpers for the tests of campaigns. Those that read a campaign read the one in $out.
# shellcheck source=ci/testlib.sh
. "$(dirname "${BASH_SOURCE[0]}")/../../ci/testlib.sh"
out=$WORK/out

fuzz() {
    run "$PY27FUZZ" run --jobs 1 "$@"
}

# start ARGUMENT...: starts a campaign that runs until it is stopped, and sets $supervisor.
start() {
    TMPDIR=$WORK/. "$PY27FUZZ" run --jobs 1 --time 5m --no-coverage "$@" >"$WORK/supervisor.log" 2>&1 &
    supervisor=$!
}

# Waits for it, and sets $status and $output.
finish() {
    wait "$supervisor" 2>/dev/null
    status=$?
    output=$(cat "$WORK/supervisor.log")
}

# ended PATTERN...: like `ran`, for a campaign on the real runtime, where a finding is luck and no failure.
ended() {
    ran 0 "$@" || ran 1 "$@"
}

# patiently COMMAND...: like `eventually`, for what takes several seconds on an idle machine.
patiently() {
    local _
    for _ in {1..6}; do
        eventually "$@" && return
    done
    return 1
}

figure() {
    jq -r "$1" "$out/summary.json"
}

# holds FILTER [FILE]
holds() {
    jq -e "$1" "$out/${2:-summary.json}" >/dev/null 2>&1
}

# The name that a corpus gives the file.
name_of() {
    sha1sum <"$1" | cut -c-40
}

# junit_has XPATH
junit_has() {
    [ "$(xmllint --xpath "boolean($1)" "$out/junit.xml")" = true ]
}

# summary_has TEXT
summary_has() {
    grep -qF -- "$1" "$out/summary.md"
}

# wrap PROGRAM SHELL: replaces a link to a target by a script that runs that line, and then the target.
wrap() {
    local real
    real=$(dirname "$1")/real/$(basename "$1")
    if [ ! -e "$real" ]; then
        mkdir -p "${real%/*}"
        ln "$(realpath "$1")" "$real"
    fi
    rm "$1"
    printf '#!/bin/sh\n%s\nexec "%s" "$@"\n' "$2" "$real" >"$1"
    chmod +x "$1"
}
