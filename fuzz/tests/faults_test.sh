#!/usr/bin/env bash
# Each target can fail: with a fault planted in the runtime, its seeds give a finding.
#
# A patch in faults/ opens with a line "Target: NAME" and lines "Report: PATTERN", which the log must match.
# A line "Seed: NAME" chooses among the seeds.
# shellcheck source=ci/testlib.sh
. "$(dirname "$0")/../../ci/testlib.sh"
need_reference

field() {
    sed -n "s/^$1: //p" "$2"
}

found() {
    [ "$status" != 0 ] && ran "$status" "$@"
}

for patch in fuzz/tests/faults/${FAULT:-*}.patch; do
    fault=$(basename "$patch" .patch)
    target=$(field Target "$patch")
    mapfile -t reports < <(field Report "$patch")
    plant "$fault" targets-replay
    # What a campaign added goes by its hash, and may meet the fault in another way.
    mapfile -t seeds < <(find "corpus/$target" -name "$(field Seed "$patch")*" -type f | sort | grep -Ev '/[0-9a-f]{12,}[^/]*$')
    replay "$PLANTED" "$target" "${seeds[@]}"
    # An input on its own is replayed with the history of its references.
    replay "$PLANTED" "$target" "$(sed -n 's/^Running //p' <<<"$output" | tail -n 1)"
    check "$target finds ${fault//_/ }" found "${reports[@]}"
    rm -rf "$(dirname "$PLANTED")"
done

plant floor_toward_zero targets-replay
printf 'n = -7\nprint n.__floordiv__(2)\nprint object()\n' >"$WORK/before.py"
printf 'n = -7\nprint object()\nprint n.__floordiv__(2)\n' >"$WORK/after.py"
replay "$PLANTED" diff "$WORK/after.py"
check "a wrong line after an address is found" found 'finding: wrong result' '^- -4$' '^\+ -3$' '!0x[0-9a-f]{6}'
replay "$PLANTED" diff "$WORK/before.py"
check "and so is one before it" found 'finding: wrong result' '^- -4$' '^\+ -3$'

for target in $(target_names); do
    check "$target has a planted fault" grep -qx "Target: $target" fuzz/tests/faults/*.patch
done
