#!/usr/bin/env bash
# Checks that includes point one way. A layer is a folder at the top, or one directly in fuzz/.
#
#   ci/lint-includes.sh [ROOT]
set -euo pipefail
cd "${1:-.}"

# Prints "FROM_LAYER TO_LAYER FILE:LINE HEADER" for each include of the project's own files.
includes() {
    local file line header
    grep -rnE --include='*.c' --include='*.h' --include='*.def' --include='*.inc' --exclude-dir=out \
        '^\s*#\s*include\s*("|<(runtime|oracle|fuzz|reports)/)' runtime oracle fuzz reports |
        sed -E 's/^([^:]*):([0-9]+):[^"<]*["<]([^">]*).*/\1 \2 \3/' |
        while read -r file line header; do
            case $header in
            .*) header=$(realpath -ms --relative-to=. "${file%/*}/$header") ;;
            esac
            echo "$file $header $line"
        done |
        awk 'function layer(path, part) {
                 return split(path, part, "/") > 2 && part[1] == "fuzz" ? part[1] "/" part[2] : part[1]
             }
             $2 ~ /^(runtime|oracle|fuzz|reports)\// { print layer($1), layer($2), $1 ":" $3, $2 }'
}

edges=$(includes)
status=0

awk 'function refuse(why) { print $3 " includes " $4 ": " why; failed = 1 }
     $2 == "fuzz/commands" { refuse("nothing includes fuzz/commands/, so move what is shared to another folder") }
     $1 == "runtime" && $2 != "runtime" { refuse("runtime/ includes only itself") }
     ($1 == "oracle" || $1 == "reports") && $2 ~ /^fuzz/ { refuse($1 "/ does not include fuzz/") }
     END { exit failed }' <<<"$edges" >&2 || status=1

if ! sorted=$(awk '$1 != $2 { print $1, $2 }' <<<"$edges" | LC_ALL=C tsort 2>&1); then
    echo "These folders include each other in a cycle: move what they share to a lower one" >&2
    # tsort names the members of each cycle. One include is shown for each pair of them.
    awk 'NR == FNR { if ($1 == "tsort:" && NF == 2) in_cycle[$2]; next }
         $1 != $2 && $1 in in_cycle && $2 in in_cycle && !shown[$1, $2]++ { print "    " $3 " includes " $4 }' \
        <(echo "$sorted") - <<<"$edges" >&2
    status=1
fi
exit $status
