#!/usr/bin/env bash
# A campaign prunes a large corpus, and keeps its seeds and its coverage.
# shellcheck source=fuzz/tests/campaignlib.sh
. "$(dirname "$0")/campaignlib.sh"

corpus=$out/corpus/marshal
mkdir "$WORK/seeds"
printf 'iseed' >"$WORK/seeds/first"
printf 'isame' >"$WORK/seeds/second"
fuzz marshal --engine libfuzzer --seeds "$WORK/seeds" --time 1s --no-coverage --out "$out"

# 25,000 ints, which all run the same code, and one complex number, which is the oldest input.
for number in {10000..34999}; do
    printf 'i%s' "${number:1}" >"$corpus/00000000000000000000000000000000000$number"
done
find "$corpus" -type f -not -name '0000000000*' -not -name "$(name_of "$WORK/seeds/first")" \
    -not -name "$(name_of "$WORK/seeds/second")" -delete
printf 'y0123456789abcdef' >"$WORK/rare"
rare=$corpus/$(name_of "$WORK/rare")
cp "$WORK/rare" "$rare"
printf 'imine' >"$corpus/mine"
touch -d yesterday "$rare" "$corpus/mine"

before=$(figure .passed)
start marshal --engine libfuzzer --no-seeds --out "$out"
patiently holds ".passed > $before"
kill -INT "$supervisor"
finish
check "the campaign says what it has pruned" ended 'removed (24[0-9]{3}|25000) of the 25004 inputs of marshal'
check "the seeds of an earlier run stay" test -e "$corpus/$(name_of "$WORK/seeds/first")" \
    -a -e "$corpus/$(name_of "$WORK/seeds/second")"
check "so does a file of the user's" test -e "$corpus/mine"
check "and an input with coverage of its own" test -e "$rare"
check "the summary counts what is left, and the time" holds \
    ".targets.marshal.corpus == $(find "$corpus" -type f | wc -l) and .time_spent.pruning > 0"

# The first release did not list its seeds.
rm "$out/corpus/.marshal.seeds"
for number in {10000..34999}; do
    printf 'i%s' "${number:1}" >"$corpus/00000000000000000000000000000000000$number"
done
fuzz marshal --engine libfuzzer --no-seeds --time 4s --no-coverage --out "$out"
check "a corpus with no list of its seeds loses nothing" test "$(find "$corpus" -name '0000000000*' | wc -l)" = 25000

# That corpus is large. Each input that it takes now has an edge of its own, and a campaign that has seen most edges finds few.
count_inputs() {
    find "$corpus" -type f | wc -l
}
size=$(count_inputs) edges=$(figure .targets.marshal.engines.libfuzzer.edges)
fuzz marshal --engine libfuzzer --no-seeds --time 4s --no-coverage --out "$out"
check "a large corpus takes no input for its hit counts alone" holds \
    ".targets.marshal.engines.libfuzzer.edges - $edges >= $(($(count_inputs) - size))"
