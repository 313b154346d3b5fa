#!/usr/bin/env bash
# .clusterfuzzlite/build.sh under each sanitizer of the contract, and its targets after $OUT has been moved.
#
# OPTIMISE=-O1 gives the services' own flag, in place of the one that builds fastest.
# shellcheck source=ci/testlib.sh
. "$(dirname "$0")/../../../ci/testlib.sh"
has_reference
moved="$WORK/moved out"
mkdir "$WORK/src"
ln -s "$ROOT" "$WORK/src/py27fuzz"
cp .clusterfuzzlite/build.sh "$WORK/src"

# build SANITIZER VARIABLE=VALUE...
build() {
    local flags="${OPTIMISE:--O0} -fno-omit-frame-pointer -gline-tables-only -DFUZZING_BUILD_MODE_UNSAFE_FOR_PRODUCTION"
    flags+=" -fsanitize=$1 -fno-sanitize-recover=all -fsanitize=fuzzer-no-link"
    rm -rf "$moved"
    run env -C / -u MAKEFLAGS -u MAKELEVEL CC="${CLANG:-clang}" CXX="${CLANG:-clang} --driver-mode=g++" CFLAGS="$flags" \
        CXXFLAGS="$flags" LIB_FUZZING_ENGINE=-fsanitize=fuzzer SANITIZER="$1" SRC="$WORK/src" WORK="$WORK/work" \
        OUT="$WORK/the out" "${@:2}" bash -eu "$WORK/src/build.sh"
    [ "$status" != 0 ] || mv "$WORK/the out" "$moved"
}

# fuzz TARGET ARGUMENT...: runs it where no other reference can be found, and sets $execs, $valid and $compared.
fuzz() {
    local options
    mapfile -t options < <(sed -n 's/^\(\w*\) = /-\1=/p' "$moved/$1.options")
    mkdir -p "$WORK/scratch"
    head -c 4096 /dev/zero >"$WORK/scratch/counters"
    run "$PY27FUZZ" confine --fuzzer --scratch "$WORK/scratch" --enter --time 10m -- env -i PATH=/none TMPDIR="$WORK/scratch" \
        PY27FUZZ_COUNTERS=counters ASAN_OPTIONS=detect_stack_use_after_return=1 \
        "$moved/$1" -dict="$moved/$1.dict" -seed=1 -timeout=600 -rss_limit_mb=2560 "${options[@]}" "${@:2}"
    read -r execs valid compared < <(od -An -tu8 -w24 -N24 "$WORK/scratch/counters")
}

# Whether the target passes some of its packed seeds, and a few mutations of them.
passes() {
    local seeds
    rm -rf "$WORK/scratch"
    mapfile -t seeds < <(unzip -Z1 "$moved/$1_seed_corpus.zip" | sed -n 1,6p)
    unzip -q -d "$WORK/scratch" "$moved/$1_seed_corpus.zip" "${seeds[@]}"
    fuzz "$1" -runs=20 corpus
    ran 0 '^INFO: seed corpus: files: [1-9]' 'INITED cov: [1-9]' '^Done [0-9]+ runs' "$2" && [ "$execs" -ge 20 ]
}

for sanitizer in address undefined memory; do
    # One of the builds has no reference.
    if [ -n "$REFERENCE" ] && [ $sanitizer != undefined ]; then
        build $sanitizer PYTHON27="$REFERENCE"
        expect "$sanitizer: build.sh packs the reference" 0 '!left out|no reference'
        told='!compares nothing'
    else
        build $sanitizer PY27FUZZ_NO_REFERENCE=1
        expect "$sanitizer: with no reference, diff is left out" 0 'diff is left out'
        check "$sanitizer: and is not in \$OUT" test ! -e "$moved/diff"
        told='compares nothing with CPython'
    fi
    run sort -u <(find "$WORK/work" -name '*.o' -exec nm {} + | grep -Eo ' U __(a|m|ub)san_')
    check "$sanitizer: no other sanitizer is added" grep -Eqx " U __${sanitizer:0:1}b?san_" <<<"${output//$'\n'/}"
    run readelf --dynamic "$moved/dict"
    expect "$sanitizer: the dependencies are static" 0 'libc\.so' '!gmp|nettle|expat|libz|seccomp|glib|jansson'
    for target in $(target_names); do
        [[ $target != diff || $told == '!'* ]] || continue
        check "$sanitizer: $target runs from the moved folder" passes "$target" "$told"
    done

    echo "import posix; posix.mkdir('$WORK/scratch/escaped')" >"$WORK/folder.py"
    echo "open('$WORK/scratch/escaped', 'w')" >"$WORK/file.py"
    fuzz oom "$WORK"/{folder,file}.py
    check "$sanitizer: a program cannot touch the host" test "$status" = 0 -a "$execs" = 2 -a ! -e "$WORK/scratch/escaped"
    if [ -e "$moved/diff" ]; then
        fuzz diff "$WORK"/{folder,file}.py
        check "$sanitizer: nor through the reference" test "$status" = 0 -a "$execs" = 2 -a ! -e "$WORK/scratch/escaped"
        fuzz diff -runs=40
        check "$sanitizer: under its bare name, diff makes programs and compares them" \
            test "$status" = 0 -a "$valid" -ge 20 -a "$compared" -ge 20 -a "$(grep -Ec 'NEW .* lim: 16384 .* L: [0-9]{3,}' <<<"$output")" -gt 0
        rm -r "$moved/reference"
        fuzz diff -runs=1
        expect "$sanitizer: if the reference is lost, diff refuses to run" 2 'found no CPython'
    fi
done

build address PYTHON27=/bin/true
expect_refusal "a wrong PYTHON27 is refused" 'no CPython 2.7'
