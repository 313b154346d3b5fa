#!/usr/bin/env bash
# The report of a campaign whose findings hold hostile text, in a browser, a terminal, JSON and XML.
# shellcheck source=fuzz/tests/campaignlib.sh
. "$(dirname "$0")/campaignlib.sh"

attack='</script></pre><script>document.title="owned"</script><img src=x onerror=alert(1)>]]>'
hostile=$attack$'\e[31m\a'

# add_finding ID KIND SEVERITY RANK COUNT STATUS
add_finding() {
    mkdir -p "$out/findings/$1"
    printf '%s\xff\xfe\0end\n' "$hostile" | tee "$out/findings/$1"/{input,reduced} >"$out/findings/$1/log"
    jq -n --arg text "$hostile" --args '$ARGS.positional as [$id, $kind, $severity, $rank, $count, $status] | {
        format: 1, $id, $kind, $severity, $status, rank: ($rank | tonumber), count: ($count | tonumber), target: "diff",
        title: $text, note: $text, command: $text,
        outputs: {reference: "same\nright\nend", subject: "same\n\($text)\nend"},
        stacks: [{label: "freed", frames: [{function: "free", file: "runtime/core/none.c", line: 1}]},
                 {label: "fault", frames: [{function: "noise", file: "runtime/core/gc.c", line: 1, noise: true},
                                           {function: $text, file: "runtime/core/memory.c", line: 1, noise: false},
                                           {function: "outside", file: "runtime/../Makefile", line: 1}]}]}' \
        "$@" >"$out/findings/$1/finding.json"
}

add_finding 00000000000a 'reference crash' low 9 1 open
add_finding 00000000000b leak medium 5 1000 dismissed
run "$PY27FUZZ" report "$out"
expect "neither a crash of the reference nor a dismissed finding fails a campaign" 0 '^0 open findings' \
    '^Findings against the reference' '^00000000000a'

add_finding 00000000000c heap-use-after-free critical 0 20 open
add_finding 00000000000d 'wrong result' high 2 3 open
jq -n '{format: 1, state: "finished", seconds: 2, reference: null, findings: [],
    targets: {diff: {execs: 10, seconds: 2, edges: 7, engines: {afl: {execs: 10, passed: 6, stability: 97.5}}}, dict: {execs: 0}},
    time_spent: {fuzzing: 6, start_up: 1, triage: 1}}' >"$out/summary.json"
jq -n '[range(3) | {seconds: ., targets: {diff: {execs: (5 * .), seconds: ., edges: (3 * . + 1)}}}]' >"$out/history.json"
mkdir "$WORK/programs"
echo 'print 1' >"$WORK/programs/a.py"
echo 1 >"$WORK/programs/a.expected"
"$PY27FUZZ" diff --json "$WORK/programs" >"$out/conformance.json" 2>/dev/null
jq -n --arg diff "$hostile" '{mutants: 8, caught: 7, kinds: {flip: {mutants: 8, caught: 7}}, detectors: {oracle: 7},
    results: [{kind: "flip", file: "a.c", line: 3, covered: true, caught: false, $diff}, {caught: true}]}' >"$out/score.json"
jq -n --arg details "$hostile" '{tests: 2, failed: 1, expected_failures: 1, modules: {test_a: {remarks:
    [{test: "A.b", result: "failure", $details}, {test: "A.c", result: "expected failure"}]}}}' >"$out/suite.json"
run "$PY27FUZZ" report "$out"
expect "escapes do not reach the terminal" 1 '\\x1b\[31m\\x07' $'![\e\a]' '^2 open findings' '1 target had no run'
run "$PY27FUZZ" status --json "$out"
check "JSON holds the text as it was" test "$(jq -r '.findings[0].title' <<<"$output")" = "$hostile"

shown=$attack'\x1b[31m\x07'
xpath() {
    xmllint --xpath "$1" "$out/junit.xml"
}
check "JUnit XML is well formed, and its totals add up" test \
    "$(xpath 'concat(//testsuite/@tests, count(//testcase), //testsuite/@failures, count(//failure), //testsuite/@skipped, count(//skipped))')" = 772233
check "its text stays text" test "$(xpath 'string(//failure/@message)')" = "$shown"
check "SARIF has a rule for each result, and places it by the first frame that is not noise" holds '.version == "2.1.0" and
    (.runs[0] | (.results | map(.ruleId) | unique) == (.tool.driver.rules | map(.id) | sort) and (.results |
        (map(.level) | sort) == ["error", "error", "note", "note"] and (map(select(.suppressions)) | length) == 1 and
        all(.locations[0].physicalLocation.artifactLocation.uri == "runtime/core/memory.c")))' findings.sarif

# browse SCRIPT: opens the report from the disk in a frame, and runs the script there. It may `await follow(link)`,
# and the lines that it gives to `say` become $output.
browse() {
    cat >"$WORK/driver.html" <<EOF
<iframe src="out/index.html"></iframe><pre></pre><script>
const frame = document.querySelector("iframe"), say = line => document.querySelector("pre").append("said " + line + "\n");
const loaded = () => new Promise(done => frame.addEventListener("load", done, {once: true}));
const all = selector => [...frame.contentDocument.querySelectorAll(selector)];
const texts = selector => all(selector).map(node => node.textContent.trim()).join("|");
const follow = link => (link.click(), loaded());
loaded().then(async () => { $1 });
</script>
EOF
    local flags=(--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking
        --disable-component-update --disable-sync --user-data-dir="$WORK/browser" --allow-file-access-from-files)
    [ "$(id -u)" != 0 ] || flags+=(--no-sandbox)
    HOME=$WORK run "${CHROMIUM:-chromium}" "${flags[@]}" --virtual-time-budget=60000 --dump-dom "file://$WORK/driver.html"
    output=$(sed -n 's/.*said //p' <<<"$output" | sed 's/&lt;/</g; s/&gt;/>/g')
}

# shellcheck disable=SC2016 # It is JavaScript.
browse '
const order = () => all(".sortable")[0].innerText.match(/0{11}./g).map(id => id[11]).join("");
const sort = name => (all("th").find(th => th.textContent.trim() == name).click(), order());
const intruders = () => frame.contentDocument.title.startsWith("owned") + all("img").length + all("script").length - 1;
say(`first ${order()} inputs ${sort("Inputs")} ${sort("Inputs")} severity ${sort("Severity")}`);
say("headings " + texts("h2") + " lines " + all("polyline").map(line => line.points.length));
say("overview intruders " + intruders() + " cause " + texts(".sortable tbody tr:first-child td:nth-child(5)").split("|")[0]);
say(texts("p").replaceAll("\n", " "));
say("state " + texts("body > table td"));
say("details " + texts("summary"));
const visible = () => [...all(".sortable")[0].tBodies[0].rows].filter(row => row.offsetHeight).map(row => row.cells[0].textContent[11]).join("");
const choose = (selector, value) => {
    const [field] = all(selector);
    field.value = value;
    field.dispatchEvent(new Event("input", {bubbles: true}));
    return `${visible()} (${texts("output")})`;
};
say(`search ${choose("input", "HEAP free")} ${choose("input", "memory.c")} ${choose("input", "nowhere")} ${choose("input", "")}`);
say(`menus ${choose("[name=Status]", "open")} ${choose("[name=Severity]", "high")} ${choose("input", "leak")}`);
await follow(all("a").find(link => link.textContent == "00000000000c"));
say("page intruders " + intruders() + " input " + texts("#input"));
say("marked " + texts("mark"));
say("sources " + texts(".wide td:last-child"));'
said() {
    grep -qxF -- "$1" <<<"$output"
}
check "in Chromium, findings sort by a click" said 'first cdb inputs dcb bcd severity cdb'
check "a search finds them by their words and frames" said 'search c (1 of 3 shown) cdb (3 of 3 shown)  (0 of 3 shown) cdb (3 of 3 shown)'
check "and menus filter them too" said 'menus cd (2 of 3 shown) d (1 of 3 shown)  (0 of 3 shown)'
expect "the overview has its sections and plots" 0 'lines 4,4,3,0$' \
    '^headings Findings\|Findings against the reference\|Targets\|Conformance\|CPython.s test suite\|Mutation' \
    'no reference, so nothing was compared' 'Of 1 programs: 1 match' 'caught 7 of 8' \
    '^details By engine\|By module\|test_a A.b: failure\|Survived: flip, at a.c:3$'
check "and the campaign's state" said 'state 1 crash, 0 hangs, 1 wrong result|0 inputs|75% fuzzing, 12% start-up, 12% triage|97.5% at worst (diff)'
check "hostile text stays text there" said "overview intruders 0 cause $shown"
check "and on a finding's page, with invalid UTF-8 spelt out" said "page intruders 0 input $shown"'\xff\xfe\x00end'
check "the lines that differ are marked in both outputs" said "marked right|$shown"
check "the stack has source lines, from the source tree only" said \
    "sources $(head -n 1 runtime/core/gc.c)|$(head -n 1 runtime/core/memory.c)||"

jq -n '{programs: 1, unsupported: 1, passed: 0, failed: 0, not_checked: 1, results: [{path: "a.py",
    verdict: "unsupported", summary: "unsupported", outcome: "not checked", reason: "it imports <ssl>"}]}' >"$out/conformance.json"
run "$PY27FUZZ" report "$out"
output=$(cat "$out/index.html")
expect "the conformance section has the outcomes" 1 '0 passed, 0 failed, 1 not checked' 'not checked: it imports &lt;ssl'

page=$out/findings/00000000000d/finding.json
jq '.stacks = [{label: "fault", frames: ([range(20) | {function: "f\(. % 2)", file: "/src/python/Objects/a.c", line: 1}] +
    [{function: "main", file: "/elsewhere/main.c", line: 2}])}]' "$page" >"$WORK/edited" && mv "$WORK/edited" "$page"
run "$PY27FUZZ" report "$out"
output=$(cat "$out/report/00000000000d.html")
expect "a stack gives its cycle and its folder once" 1 'Frames 2 to 19 repeat the last 2' 'from <code>/src/python/<' \
    '>1<.*f1.*<td>Objects/a.c:1' '>20<.*main.*<td>/elsewhere/main.c:2' '!>3<'

rm -r "$out/findings/00000000000d"
run "$PY27FUZZ" report "$out"
check "a finding that is gone loses its page" test ! -e "$out/report/00000000000d.html" -a -e "$out/report/00000000000c.html"
