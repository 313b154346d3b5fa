#!/usr/bin/env bash
# Finds CPython 2.7, or installs conda-forge's under the build folder.
#
#   ci/reference.sh BUILD
#
# A wrong PYTHON27 is an error. Having no reference is not: the commands then say what they cannot compare.
set -euo pipefail

"$1/py27fuzz" reference --install && exit
[ -z "${PYTHON27-}" ] || exit 2
echo "Going on with no reference, so nothing is compared with a live CPython" >&2
