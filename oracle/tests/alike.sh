# shellcheck shell=bash
# For tests that start py27 and the reference in the same way, from $WORK, and compare all that they do.
# shellcheck source=ci/testlib.sh
. "$(dirname "${BASH_SOURCE[0]}")/../../ci/testlib.sh"
need_reference
unset "${!PYTHON@}"
export PYTHON27=$REFERENCE PYTHONDONTWRITEBYTECODE=1
cd "$WORK" || exit 2

# transcript PYTHON ARGUMENT...: its output, errors and status, given $INPUT. The banner and its own name vary.
transcript() {
    local text
    printf %b "${INPUT-}" | "$@" >"$WORK/.out" 2>"$WORK/.err"
    text=$(echo "status $?" && cat -v "$WORK/.out" && echo "standard error:" && cat -v "$WORK/.err")
    sed -E '/^(Python 2\.7\.[0-9]+ .*|\[(GCC|Clang) .*|Type "help".*)$/d' <<<"${text//"$1"/PYTHON}"
}

# alike WHAT PATTERN ARGUMENT...: both do the same. The pattern shows that this is what the test is about.
alike() {
    local theirs
    theirs=$(transcript "$REFERENCE" "${@:3}")
    run diff <(echo "$theirs") <(transcript "$BUILD/py27-asan" "${@:3}")
    grep -Eq -- "$2" <<<"$theirs" || status=3 output="the reference shows no /$2/: $theirs"
    expect "$1" 0
}
