#!/usr/bin/env bash
# Builds programs with faults planted in them, outside the tree.
#
#   ci/plant.sh BUILD FOLDER PATCH... -- GOAL...
#   ci/plant.sh build /tmp/faulty fuzz/tests/faults/no_dummy.patch -- targets-replay targets-libfuzzer
#
# FOLDER becomes a copy of the sources that borrows BUILD's objects, so make compiles only what the patches
# touch. FOLDER/build is then a build folder, whose py27fuzz uses the faulty targets beside it.
set -euo pipefail

refuse() {
    echo "ci/plant.sh: $1" >&2
    exit 2
}

[ $# -ge 5 ] || refuse "call it as: ci/plant.sh BUILD FOLDER PATCH... -- GOAL..."
root=$(realpath "$(dirname "$0")/..")
build=$(realpath -m "$1")
folder=$2
shift 2
[ -x "$build/py27fuzz" ] || refuse "$build is no build folder: run make first"
[ ! -e "$folder" ] || refuse "$folder exists: name a new folder"

mkdir -p "$folder/build"
cp -a "$root"/{Makefile,ci,fuzz,oracle,runtime} "$folder"
ln -s "$root/corpus" "$folder"
tar -C "$root" -c --format=posix --exclude=reports/out reports | tar -C "$folder" -x
while [ $# -gt 0 ] && [ "$1" != -- ]; do
    patch --directory="$folder" --strip=1 --forward --batch --silent <"$1" >/dev/null ||
        refuse "$1 does not apply: bring it up to date with the sources"
    shift
done
[ $# -ge 2 ] || refuse "name what to build after --, such as targets-replay"

# The compiler replaces an object, but writes into a list of dependencies, so those are copied.
cp -rs "$build/obj" "$folder/build"
(cd "$build" && find obj -name '*.d' -print0 | tar -c --null -T -) | tar -C "$folder/build" -x
cp -a "$build/generated" "$folder/build"
find "$build" -maxdepth 1 -name 'py27*' -exec cp -a -t "$folder/build" {} +
MAKEFLAGS='' make -C "$folder" --silent BUILD=build JOBS=1 "${@:2}"
