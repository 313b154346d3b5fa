#!/usr/bin/env bash
# The conformance programs under the sanitizers, and the reference's whole library through the compiler.
# shellcheck source=ci/testlib.sh
. "$(dirname "$0")/../../ci/testlib.sh"

# all_match FILE...
all_match() {
    [ $# -gt 0 ] && ran 0 "^$# programs: $# match"
}

for area in corpus/conformance/*/; do
    run "$PY27FUZZ" diff --recorded --time 2m --jobs 1 --subject "$BUILD/py27-asan" "$area"
    check "$area matches its records, with no leak" all_match "$area"*.py
done

need_reference
if "$REFERENCE" -c 'import sys; sys.exit(sys.version_info[2] != 18)'; then
    run "$PY27FUZZ" record --check --jobs 1 corpus/conformance
    expect "the records are what the reference does" 0
else
    skip "the records are what the reference does" "only 2.7.18 records"
fi

library=$("$PY27FUZZ" reference --library 2>/dev/null)
mapfile -d '' sources < <(find "$library" -name site-packages -prune -o -name '*.py' -print0)
run "$PY27FUZZ" diff --stage compile --time 2m --jobs 1 "${sources[@]}"
check "all ${#sources[@]} files of the library compile as on the reference" all_match "${sources[@]}"
