#!/usr/bin/env bash
# Checks the GitHub Actions workflows with actionlint. If there is none, installs conda-forge's under the build folder.
#
#   ci/lint-workflows.sh BUILD
set -euo pipefail
prefix=$(realpath -m "$1/actionlint")
PATH=$PATH:$prefix/bin

if ! command -v actionlint >/dev/null; then
    if ! installer=$(command -v micromamba || command -v mamba || command -v conda); then
        echo "The workflows were not checked: install actionlint, or micromamba to fetch it" >&2
        exit
    fi
    echo "Installing actionlint from conda-forge into $prefix"
    "$installer" create --quiet --yes --prefix "$prefix" --override-channels --channel conda-forge actionlint \
        </dev/null >/dev/null
fi
actionlint .github/workflows/*.yml
