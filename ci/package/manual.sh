#!/usr/bin/env bash
# Prints a program's manual page: ci/package/NAME.1, with the program's own help in place of the line @HELP@.
#
#   ci/package/manual.sh BUILD/NAME
# shellcheck source=ci/package/common.sh
. "$(dirname "$0")/common.sh"
program=$1
name=$(basename "$program")

escape() {
    sed "s/\\\\/\\\\e/g; s/-/\\\\-/g; s/…/.../g; s/^[.']/\\\\\\&&/"
}

# The help has two options on a line, each followed by two spaces or more.
describe_py27() {
    "$program" -h | sed -En '/^  -/ { s/^  //; s/  +-/\n-/; p }' | escape | sed -E 's/^(\S+( \w+)?)  +/.TP\n.B \1\n/'
}

describe_py27fuzz() {
    local command
    for command in $("$program" --help | sed -n 's/^  \([a-z][-a-z]*\) .*/\1/p'); do
        "$program" "$command" --help | escape | sed -E '
            /^(Usage|\w+ Options):$/d
            /^  \\-h, /d
            2s/^  (.*)/.SS "\1"/
            s/^  (\\-(\S| \S)+)  +(.*)/.TP\n.B \1\n\3/
            s/^  (\w+): /.TP\n.B \1\n/
            s/^$/.PP/' | uniq | sed -Ez 's/\.PP\n(\.TP|$)/\1/g; s/(\.SS[^\n]*\n)\.PP\n/\1/'
    done
}

help=$("describe_$name")
sed -e "s/@VERSION@/$(version)/" -e '/^@HELP@$/ { r /dev/stdin' -e 'd }' "ci/package/$name.1" <<<"$help"
