#!/usr/bin/env bash
# The lint of includes passes the project, and fails on each kind of include that points the wrong way.
# shellcheck source=ci/testlib.sh
. "$(dirname "$0")/../testlib.sh"

# lint_with [FILE HEADER]...: lints a small sound tree, to which those includes are added.
lint_with() {
    local tree
    tree=$(mktemp -d "$WORK/tree.XXXXXX")
    set -- fuzz/commands/run.c fuzz/campaign/a.h fuzz/campaign/a.h fuzz/triage/b.h fuzz/triage/b.h fuzz/base/c.h \
        fuzz/base/c.h oracle/d.h oracle/d.h runtime/core/e.h runtime/core/e.h runtime/vm/f.h reports/g.c reports/g.h "$@"
    while (($#)); do
        mkdir -p "$tree/${1%/*}"
        echo "#include \"$2\"" >>"$tree/$1"
        shift 2
    done
    run ci/lint-includes.sh "$tree"
}

run ci/lint-includes.sh
expect "the project passes" 0 '!.'
lint_with
expect "and so does the small tree" 0 '!.'
lint_with fuzz/base/x.c fuzz/campaign/a.h
expect "a cycle through three folders fails" 1 'cycle' 'fuzz/base/x.c:1 includes fuzz/campaign/a.h' '!commands'
lint_with fuzz/triage/deep/x.c ../../campaign/a.h
expect "so does one through a relative path" 1 'fuzz/triage/deep/x.c:1 includes fuzz/campaign/a.h'
lint_with fuzz/bench/x.c fuzz/commands/run.h
expect "nothing includes a command" 1 'fuzz/bench/x.c:1 .*nothing includes fuzz/commands/' '!cycle'
lint_with runtime/vm/x.c oracle/d.h
expect "the runtime does not include the oracle" 1 'runtime/vm/x.c:1 .*only itself'
lint_with runtime/vm/x.c fuzz/protocol/p.h
expect "nor fuzz/" 1 'runtime/vm/x.c:1 .*only itself'
lint_with oracle/x.c fuzz/protocol/p.h
expect "the oracle does not include fuzz/" 1 'oracle/x.c:1 .*does not include fuzz/'
