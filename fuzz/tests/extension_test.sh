#!/usr/bin/env bash
# run --module finds the four faults of a C extension from no seeds, and blames none of its sound functions.
# shellcheck source=ci/testlib.sh
. "$(dirname "$0")/../../ci/testlib.sh"
need_reference

facts() {
    "$REFERENCE" -c "import sysconfig; print sysconfig.$1"
}

headers=$(facts 'get_path("include")')
if [ ! -f "$headers/Python.h" ] || [ "$(facts 'get_config_var("Py_ENABLE_SHARED")')" != 1 ]; then
    skip "$0" "the reference has no headers, or no shared libpython"
    exit
fi

# build FOLDER FLAG...
build() {
    mkdir "$WORK/$1"
    "${CLANG:-clang}" -O1 -shared -fPIC -I"$headers" fuzz/tests/extension/sample.c -o "$WORK/$1/sample.so" "${@:2}" || exit 2
}

# fuzz FOLDER SECONDS: runs or resumes a campaign, and lists its findings in $output.
fuzz() {
    run "$PY27FUZZ" run --module sample --path "$WORK/$1" --time "$2s" --out "$WORK/$1.out"
    campaign_status=$status
    run "$PY27FUZZ" list --out "$WORK/$1.out"
}

count_findings() {
    find "$WORK/$1.out/findings" -mindepth 1 -maxdepth 1 -type d | wc -l
}

read -ra flags < <(subject_flags --cflags --ldflags)
build covered "${flags[@]}"
for _ in {1..6}; do
    fuzz covered 20
    [ "$(count_findings covered)" -lt 4 ] || break
done
check "the campaign fails" test "$campaign_status" = 1
check "there are four findings" test "$(count_findings covered)" = 4
check "one is the use after free" grep -q 'use-after-free.*describe_after' <<<"$output"
check "one is the overflow behind the magic value" grep -q 'overflow.*read_record' <<<"$output"
check "one is the NULL member" grep -q 'SEGV.*label_width' <<<"$output"
check "one is the leak" grep -q 'leak.*by is_text()' <<<"$output"

build plain -g -fsanitize=address
fuzz plain 15
check "without the subject's coverage, other faults are found but not the magic value" \
    ran "$status" 'label_width|describe_after|is_text' '!read_record'

run "$PY27FUZZ" run --module absent --path "$WORK/plain" --time 5s --out "$WORK/absent.out"
expect "a module that cannot be imported is a broken set-up" 2 'absent'
