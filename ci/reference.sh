#!/usr/bin/env bash
# Finds CPython 2.7, or installs conda-forge's under the build folder.
#
#   ci/reference.sh BUILD
#
# A wrong PYTHON27 is an error. Having no reference is not: the commands then say what they cannot compare.
set -euo pipefail
build=$1

if [ -n "${PYTHON27-}" ] || "$build/py27fuzz" reference >/dev/null 2>&1; then
    exec "$build/py27fuzz" reference
fi
for installer in micromamba mamba conda; do
    command -v $installer >/dev/null || continue
    echo "Installing CPython 2.7 from conda-forge into $build/reference"
    if $installer create --quiet --yes --prefix "$(realpath "$build")/reference" --override-channels \
        --channel conda-forge python=2.7 </dev/null >/dev/null; then
        exec "$build/py27fuzz" reference
    fi
done
echo "No CPython 2.7, so nothing is compared with a live reference: set PYTHON27, or install micromamba" >&2
