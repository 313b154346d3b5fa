#!/usr/bin/env bash
# Inputs of records are a stored format: these bytes must always stand for these statements.
# shellcheck source=ci/testlib.sh
. "$(dirname "$0")/../../ci/testlib.sh"

# means TARGET BYTES STATEMENT
means() {
    printf '%b' "$2" >"$WORK/input"
    PY27FUZZ_NO_REFERENCE=1 replay "$BUILD" "$1" --describe "$WORK/input"
    check "$1: $3" grep -qF -- "$3" <<<"$output"
}

means number '\x00' 'a = r = a; print repr(r)'
means number '\x07\x01\x01\x00\x1bJ' 'b = r = (10); print repr(r)'
means number '\x04\x04\x01\x01\xbf\xff\x02\x02\x02 25`5' 'print (int(-2**63-1) * (425.5))'
means codec '\x01\x02\x01a\xff\x1b `\x03\x05' "u = 'a\\xff\`'.decode('utf-7', 'own')"
means codec '\x01\x01\x91\xe1\x00\x01\n' "u = u'\\U000020ac\\U00010100'"
means regex '\x00\x00(a|b)' '[17, 4, 0, 1, 1, 21, 0, 7, 5, 19, 97, 18, 7, 5, 19, 98, 18, 2, 0, 21, 1, 1], 1)'
means regex '\x0b\x00\x02\xff' "build('', 0, [2, 4294967295,  1], 0 % 4)"
means reentry '\x01\x01\x01\x01\x00\x02\x01\x00\x04' 'arm(act, 1, 1); x[D()] = H()'

# A method that is new, or has a new signature, would change what stored inputs of reentry call.
"$BUILD/py27" -S -c '
for subject in range(108):
    for code in range(0, 1 << 16, 97):
        record = str(bytearray([2, subject, 0, 0, 0, 0, code % 256, code / 256, code % 251]))
        print record.replace("\x1b", "\x1b[").replace("\n", "\x1bJ")
' >"$WORK/members"
PY27FUZZ_NO_REFERENCE=1 replay "$BUILD" reentry --describe "$WORK/members"
output=$(grep -a '^try: arm(act' <<<"$output" | cksum)
expect "reentry: codes choose the members that they always have" 0 '^3068137854 3285816$'
