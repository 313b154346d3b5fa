#!/usr/bin/env bash
# Writes the archive of the sources, and prints its path.
#
#   ci/package/dist.sh FOLDER
# shellcheck source=ci/package/common.sh
. "$(dirname "$0")/common.sh"
name=py27fuzz-$(version)
make_scratch

# In an unpacked archive, its own list stands in for git's.
if [ -e .git ]; then
    git ls-files -z >"$scratch/.shipped"
else
    cp .shipped "$scratch" || refuse "make dist needs a git clone, or an archive that it made"
fi
copy_listed . "$scratch/$name" <"$scratch/.shipped"
mv "$scratch/.shipped" "$scratch/$name"
mkdir -p "$1"
tar -C "$scratch" --create --gzip --sort=name --owner=0 --group=0 --numeric-owner --file="$scratch/archive" "$name"
mv "$scratch/archive" "$1/$name.tar.gz"
echo "$1/$name.tar.gz"
