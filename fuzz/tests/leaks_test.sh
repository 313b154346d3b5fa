#!/usr/bin/env bash
# One leak is one finding, whatever it leaks and whichever target meets it.
# shellcheck source=ci/testlib.sh
. "$(dirname "$0")/../../ci/testlib.sh"
need_reference

# titles TARGET PATH...: sets $output to the titles of the findings in the folder, once it has those inputs too.
titles() {
    "$PLANTED/py27fuzz" triage --jobs 1 --no-reduce --out "$PLANTED/found" --target "$@" >/dev/null 2>&1
    output=$(jq -rs 'map("\(.kind) \(.title)") | sort | join("; ")' "$PLANTED"/found/findings/*/finding.json)
}

plant 'triage/setdefault_leaks odd/literal_leaks leaked_block' targets-replay
cd "$WORK" || exit 2
mkdir calls literals blocks

# Code 5 is setdefault. The fifth and sixth bytes choose the value, and so the type that leaks.
for kind in {0..11}; do
    printf '%b' "\\x05\\x00\\x00\\x01\\x07\\x$(printf %02x "$kind")" >"calls/$kind"
done
titles dict calls
check "a leak in a call of the dict target is blamed on that call" test "$output" = 'leak by dict.setdefault()'
check "though it leaks objects of many origins" test "$(jq '.count == 12 and (.variants | length > 2)' \
    "$PLANTED"/found/findings/*/finding.json)" = true
echo '{}.setdefault(1, [])' >call.py
titles diff call.py
check "a program meets the same finding" test "$output" = 'leak by dict.setdefault()'

rm -r "$PLANTED/found"
echo 'x = 1.5' >literals/float.py
echo 'x = 2j' >literals/complex.py
titles diff literals
titles compiler literals
check "a leak before the first op is one finding" test "$output" = 'leak by compiling or start-up'

rm -r "$PLANTED/found"
echo 'x = range(99); del x[1:]' >blocks/delete.py
echo 'x = range(99); x[1:] = []' >blocks/assign.py
titles diff blocks
check "a block of plain memory goes by where it was allocated" test "$output" = 'leak of what is allocated in replace_range'

cd "$ROOT" || exit 2
plant missing_decref targets-replay
mapfile -t inputs < <(printf '%s\n' corpus/refcount/* | tail -n 40)
titles refcount "${inputs[@]}"
check "the shadow model's complaints go by the operation, and not by the object" \
    grep -Eqx '(leak by (a_closure|by_generator)\(\)(; )?)+' <<<"$output"
