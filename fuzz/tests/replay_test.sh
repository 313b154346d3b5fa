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
        sed -nE 's/^(Not|Partly) checked: corpus\/regressions\/([^:]*): .*/\2/p' <<<"$output" >>"$WORK/unchecked"
    fi
done

what="each regression is compared in full, unless corpus/regressions/unchecked.txt lists it, and no listed one is"
if has_reference && is_specified_release; then
    # When a warm reference collects depends on its earlier programs, so these may also match in full.
    grep 'when the collector runs$' corpus/regressions/unchecked.txt | cut -d ' ' -f 1 >>"$WORK/unchecked"
    run diff <(cut -d ' ' -f 1 corpus/regressions/unchecked.txt | sort) <(sort -u "$WORK/unchecked")
    expect "$what" 0
else
    skip "$what" "the list is for CPython 2.7.18"
fi
run grep -Ev '^[a-z]+/[^ ]+ [^ ]' corpus/regressions/unchecked.txt
expect "each line of that list gives a reason" 1

for folder in corpus/regressions/*/; do
    check "$folder belongs to a target" grep -qx "$(basename "$folder")" <(target_names)
done
