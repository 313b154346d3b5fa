# shellcheck shell=bash
# What the scripts that install and package share. They run at the top of the source tree.
set -euo pipefail
shopt -s inherit_errexit
umask 022

# Below the prefix: what make install has put there, a path a line. A folder that it made ends in a slash.
export MANIFEST=share/py27fuzz/manifest

refuse() {
    echo "$1" >&2
    exit 2
}

version() {
    sed -n 's/^#define PY27FUZZ_VERSION "\(.*\)"$/\1/p' fuzz/base/version.h
}

# Where the prefix is now. Not every shell expands the tilde of PREFIX=~/.local.
destination() {
    local path=${DESTDIR:+$DESTDIR/}${PREFIX:-/}
    realpath -ms -- "${path/#\~\//"$HOME"/}"
}

# Sets $scratch to a folder that is removed at the end.
make_scratch() {
    scratch=$(mktemp -d)
    trap 'rm -rf "$scratch"' EXIT
}

# copy_listed FROM TO: copies the paths on standard input, each ended by a NUL, and leaves existing folders as they are.
copy_listed() {
    mkdir -p "$2"
    (cd "$1" && tar --create --null --no-recursion --mode=u+w,go=rX --files-from=-) |
        (cd "$2" && tar --extract --no-same-owner)
}
