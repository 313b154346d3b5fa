#!/usr/bin/env bash
# Triage of logs and archives. fuzz/triage/tests/ has the tests of reading a log.
# shellcheck source=fuzz/tests/campaignlib.sh
. "$(dirname "$0")/campaignlib.sh"
need_reference
cd "$WORK" || exit 2
cp -r "$ROOT/fuzz/triage/tests/logs" .
mkdir tmp

triage() {
    rm -rf "$out"
    TMPDIR=$WORK/tmp run "$PY27FUZZ" triage --jobs 1 --out "$out" "$@"
}

cat logs/three_reports/three.log{,} >twice.txt
triage twice.txt logs/time_stamps logs/valgrind/a.log
expect "each report of a log is filed, and a fault has one ID in every dress" 1 '^inputs: 4, passed: 0, findings: 3'
check "a log counts once for each of its faults" holds '[.findings[] | [.title, .count]] | sort ==
    [["in drawer_read", 2], ["in label_write", 1], ["in shelf_read", 3]]'
check "and lists them all" holds '.results[0] | .finding == .findings[0] and (.findings | length) == 3' triage.json
run "$PY27FUZZ" show --out "$out" "$(jq -r '.results[0].findings[2]' "$out/triage.json")"
expect "a finding gives the access, and the tool that reported it" 0 '^Access +WRITE of size 1$' '^Reported by ASan$'
check "the page of a log has no empty boxes" test -z "$(grep -Pzl '<pre[^>]*>\s*</pre>' "$out"/report/*.html)"

cat >aborted.log <<'END'
py27fuzz: finding: wrong result: from text.center()
==7== ERROR: libFuzzer: deadly signal
    #0 0x52a1c1 in __sanitizer_print_stack_trace (/src/build/targets/libfuzzer+0x52a1c1)
    #1 0x5b0e44 in heed /src/fuzz/targets/support/judging.c:130:13
    #2 0x5b7a02 in target_run /src/fuzz/targets/support/target.c:80:5
SUMMARY: libFuzzer: deadly signal
END
triage aborted.log
check "where a target aborts after its report is no part of the cause" holds '[.findings[].title] == ["from text.center()"]'

mkdir packed
echo 'print 1' >packed/sound.py
cp logs/ubsan_lines/d.log packed/é.log
gzip <logs/gdb/n.log >packed/n.log.gz
tar -czf crashes.tgz packed
zip -q artifact.zip crashes.tgz
triage artifact.zip
expect "archives are read, also inside each other" 1 '^inputs: 3, passed: 1, findings: 2' 'in shelf_read' 'at faults.c:7'
check "a member is named by its archive" holds '.results[1].path == "artifact.zip/crashes.tgz/packed/sound.py"' triage.json
check "and nothing is left unpacked" test -z "$(ls tmp)"

ln -s "$WORK" packed/link
tar -cPf odd.tar --transform "s,packed/é.log,../../../escaped,;s,packed/n.log.gz,packed/link/escaped.gz," \
    packed/{link,é.log,n.log.gz} 2>/dev/null
triage odd.tar
expect "a link, and a path that leads out, are named" 1 'link: not checked: it is a link' 'escaped: not checked: its path leads out'
check "and write nothing outside" test -z "$(find . -name 'escaped*')"

head -c 150 crashes.tgz >cut.tgz
echo 'all 12 tests passed' >clean.log
ln -s nowhere packed/broken
rm packed/{link,é.log,n.log.gz}
tar -cf 1.tar packed/sound.py && tar -cf 2.tar 1.tar && tar -cf 3.tar 2.tar && tar -cf deep.tar 3.tar
tar -cf empty.tar -T /dev/null && gzip empty.tar
triage --target diff cut.tgz clean.log packed deep.tar empty.tar.gz
expect "a file that cannot be used is named with the cause, stops no other, and leaves no verdict" 2 \
    'passed: 1, findings: 0' '^cut.tgz.*: not checked: it cannot be unpacked' '^clean.log: not checked: it has no report' \
    '^packed/broken: not checked: it cannot be read \(No such file' 'inside 3 archives' 'holds no file'
