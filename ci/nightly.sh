#!/usr/bin/env bash
# Goes on with the campaign in a folder that is kept from night to night, and then prunes its corpus.
#
#   ci/nightly.sh BUILD FOLDER [ARGUMENT OF py27fuzz run...]
#
# It exits as the campaign does: with 1 while a finding is open, and with 2 for no verdict. It also exits with 2,
# after the campaign, if the findings could not be verified.
set -uo pipefail
py27fuzz=$1/py27fuzz out=$2
shift 2

# What has been fixed since the last night fails no more.
verified=0
if [ -d "$out/findings" ] && grep -qv '(dismissed)  \[[0-9]*\]$' < <("$py27fuzz" list --all --out "$out" 2>/dev/null | grep '\]$'); then
    "$py27fuzz" verify --out "$out"
    verified=$?
fi
"$py27fuzz" run --out "$out" "$@"
status=$?
[ $status -le 1 ] && [ $verified -le 1 ] || exit 2

pruned=$out/work/pruned
for corpus in "$out"/corpus/*/; do
    target=$(basename "$corpus")
    rm -rf "$pruned"
    echo -n "Pruning $target: "
    # An input that fails must stay until a campaign has triaged it.
    if "$py27fuzz" minimise --target "$target" --into "$pruned" "$corpus" && [ -d "$pruned" ]; then
        for input in "$corpus"*; do
            [ -e "$pruned/${input##*/}" ] || printf '%s\0' "$input"
        done | xargs -0 rm -f --
    else
        echo "The corpus of $target is left as it is"
    fi
done
rm -rf "$pruned"
exit $status
