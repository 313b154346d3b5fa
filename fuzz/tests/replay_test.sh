#!/usr/bin/env bash
# Every target passes its seeds and its regressions, with no engine.
# shellcheck source=ci/testlib.sh
. "$(dirname "$0")/../../ci/testlib.sh"
allow_no_reference

for target in $(target_names); do
    check "$target has a dictionary" test -s "corpus/$target.dict"
    replay "$BUILD" "$target" "corpus/$target"
    expect "$target passes its seeds" 0 '^[1-9][0-9]* inputs passed'
    if [ -d "corpus/regressions/$target" ]; then
        replay "$BUILD" "$target" "corpus/regressions/$target"
        expect "$target passes its regressions" 0 '^[1-9][0-9]* inputs passed'
    fi
done

for folder in corpus/regressions/*/; do
    check "$folder belongs to a target" grep -qx "$(basename "$folder")" <(target_names)
done
