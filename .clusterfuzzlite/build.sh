#!/usr/bin/env bash
# Builds the fuzz targets into $OUT, by the contract of OSS-Fuzz and ClusterFuzzLite. See docs/ci.md.
set -euo pipefail
shopt -s nullglob

refuse() {
    echo "build.sh: $1" >&2
    exit 2
}

for variable in CC CXX LIB_FUZZING_ENGINE WORK OUT; do
    [ -n "${!variable-}" ] || refuse "$variable is not set: see docs/ci.md for the variables of the contract"
done
mkdir -p "$OUT"
out=$(realpath "$OUT")
build=$(realpath -m "$WORK/py27fuzz-objects")
[[ $build != *[[:space:]]* ]] || refuse "make cannot build in $build: set WORK to a path without spaces"

# The services run a copy of this script, which lies outside the sources.
for root in "$(dirname "$0")/.." . "${SRC-}/py27fuzz"; do
    [ ! -e "$root/fuzz/protocol/catalog.def" ] || break
done
cd "$root"

# Prints the program, the prefix and the library of a CPython 2.7, or fails.
find_reference() {
    local candidate candidates=(python2.7 "${PYENV_ROOT:-${HOME-}/.pyenv}"/versions/2.7*/bin/python2.7
        build/reference/bin/python2.7)
    [ -z "${PYTHON27-}" ] || candidates=("$PYTHON27")
    for candidate in "${candidates[@]}"; do
        "$candidate" -ESc 'import os, sys
assert sys.version_info[:2] == (2, 7) and sys.subversion[0] == "CPython"
for path in sys.executable, sys.prefix, os.path.dirname(os.__file__): print os.path.realpath(path)' 2>/dev/null | grep . && return
    done
    return 1
}

# pack_reference PROGRAM PREFIX LIBRARY: the targets find it in reference/, wherever $OUT is moved to.
pack_reference() {
    local home=$out/reference library
    mkdir -p "$home"/{bin,lib/python2.7}
    cp "$1" "$home/bin/cpython"
    tar -C "$3" --create --dereference --exclude={'*.pyo',./config,./idlelib,./lib-tk,./site-packages,./test} . |
        tar -C "$home/lib/python2.7" --extract --no-same-owner
    ldd "$1" "$3"/lib-dynload/*.so | sed -n 's/.* => \(.*\) (0x.*/\1/p' | sort -u | while IFS= read -r library; do
        [[ $2 == /usr || $(realpath "$library") != "$2"/* ]] || cp "$library" "$home/lib"
    done
    cat >"$home/bin/python2.7" <<'LAUNCHER'
#!/bin/sh
LD_LIBRARY_PATH=${0%/*}/../lib exec "${0%/*}/cpython" "$@"
LAUNCHER
    chmod +x "$home/bin/python2.7"
}

rm -rf "$build" "$out/reference"
if [ -z "${PY27FUZZ_NO_REFERENCE+set}" ]; then
    if found=$(find_reference); then
        mapfile -t paths <<<"$found"
        pack_reference "${paths[@]}"
    elif [ -n "${PYTHON27-}" ]; then
        refuse "$PYTHON27 is no CPython 2.7: set PYTHON27 to one, or unset it"
    fi
fi

# The compiler is the service's, and may know warnings that the sources have not met.
make --file=.clusterfuzzlite/rules.mk BUILD="$build" WARNINGS= GLIB_FLAGS= oss-fuzz

sed -n 's/^TARGET(//p' fuzz/protocol/catalog.def | while IFS=', ' read -r name input _ largest needs_reference _; do
    rm -f "$out/$name"{,.dict,.options,_seed_corpus.zip}
    if [ "$needs_reference" = true ] && [ ! -d "$out/reference" ]; then
        echo "build.sh: the target $name is left out, since it needs a reference: set PYTHON27 to a CPython 2.7" >&2
        continue
    fi
    cp "$build/fuzzer" "$out/$name"
    cp "corpus/$name.dict" "$out"
    # As in a campaign: the target checks for leaks, and a custom mutator would turn len_control off.
    {
        printf '%s\n' '[libfuzzer]' "max_len = $largest" 'detect_leaks = 0'
        [ "$input" = PROGRAM ] || echo 'len_control = 100'
    } >"$out/$name.options"
    {
        find corpus -type f \( -path "corpus/$name/*" -o -path "corpus/regressions/$name/*" \)
        [ "$input" = OPERATIONS ] || [ "$name" = module ] || find corpus/conformance -name '*.py'
    } | sort | zip --quiet --names-stdin "$out/${name}_seed_corpus.zip"
done
[ -d "$out/reference" ] || echo "build.sh: with no reference, the targets make their own checks and compare nothing with CPython" >&2
