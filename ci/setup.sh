#!/usr/bin/env bash
# Installs the Debian packages that are missing, or lists them on another system.
#
#   ci/setup.sh [--check | --quick-check] [GROUP...]    the groups are those of ci/packages.txt; the default is "build"
#
# With --check it installs nothing, and --quick-check also links nothing. It exits with 2 while anything is missing.
# CLANG names the compiler.
set -euo pipefail
cd "$(dirname "$0")/.."

mode=install
if [[ ${1-} == --*check ]]; then
    mode=$1
    shift
fi
groups=" ${*:-build} "
CLANG=${CLANG:-clang}
OLDEST_CLANG=14

# release_of COMPILER: such as 19. It is empty for a missing compiler whose name does not tell.
release_of() {
    { AFL_QUIET=1 $1 -dumpversion 2>/dev/null || echo "${1##*clang-}"; } | grep -o '^[0-9]*' || true
}

# links COMPILER FLAG...: packages and their folders differ between systems, so this is the only sure test.
links() {
    [ "$mode" != --quick-check ] || return 0
    local program status=0
    program=$(mktemp)
    AFL_QUIET=1 $1 "${@:2}" -x c - -o "$program" <<<'int LLVMFuzzerTestOneInput(const char *d, long n) { return 0; }' || status=1
    rm -f "$program"
    return $status
}

# py27fuzz looks them up in the same way: see fuzz/base/tools.c.
has_llvm_tools() {
    local release tool
    release=$(release_of "$1")
    for tool in llvm-symbolizer llvm-profdata llvm-cov; do
        command -v "$tool-$release" || { command -v $tool && [[ $(llvm-cov --version) == *"version $release."* ]]; } || return
    done
}

is_there() {
    case $1 in
    program) command -v "$2" ;;
    daemon) [ -x "/usr/sbin/$2" ] ;;
    library) pkg-config --exists "$2" ;;
    compiler) [[ $($2 --version) == *clang* ]] ;;
    linker) links "$2" -fuse-ld=lld -r -nostdlib "$([ "$2" = "$CLANG" ] && echo -flto=thin || echo -O0)" ;;
    llvm-tools) has_llvm_tools "$2" ;;
    sanitizers) links "$2" -fsanitize=fuzzer,address,undefined ;;
    esac >/dev/null 2>&1
}

# What belongs to a compiler of an unknown release waits until that is installed.
missing_packages() {
    local group package kind name release
    while read -r group package kind name; do
        [ "$name" != clang ] || name=$CLANG
        if [[ $groups != *" $group "* ]] || is_there "$kind" "$name"; then
            continue
        fi
        [[ $package != *-N* ]] || release=$(release_of "$name")
        if [[ $package != *-N* || -n $release ]]; then
            echo "${package/-N/-${release-}}"
        elif [ "$kind" = compiler ]; then
            echo clang
        fi
    done <ci/packages.txt | sort -u
}

give_up() {
    echo "$1" >&2
    exit 2
}

install_packages() {
    local as_root=() package
    if [ "$(id -u)" != 0 ]; then
        command -v sudo >/dev/null || give_up "As root, run: apt-get install $*"
        as_root=(sudo)
    fi
    echo "Installing: $*"
    "${as_root[@]}" apt-get update -qq || true
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends "$@" \
        </dev/null >/dev/null || give_up "That failed. As root, run: apt-get install $*"

    # Debian starts a daemon that it installs. The tests start their own.
    for package; do
        if grep -q "^[a-z]* $package daemon " ci/packages.txt; then
            "${as_root[@]}" update-rc.d "$package" disable
            "${as_root[@]}" service "$package" stop >/dev/null || true
        fi
    done
}

[[ $CLANG =~ ^clang(-[0-9]+)?$ ]] || is_there compiler "$CLANG" ||
    give_up "'$CLANG' is no clang that runs: set CLANG to one, such as clang-19"

installed=
while :; do
    release=$(release_of "$CLANG")
    [ "${release:-$OLDEST_CLANG}" -ge $OLDEST_CLANG ] ||
        give_up "$CLANG is release $release: set CLANG to clang-$OLDEST_CLANG or later"
    mapfile -t missing < <(missing_packages)
    [ ${#missing[@]} -gt 0 ] || exit 0
    command -v apt-get >/dev/null || give_up "Install what these Debian packages provide: ${missing[*]}"
    [ "$mode" = install ] || give_up "Missing packages (${missing[*]}): run 'make setup'"
    [ "${missing[*]}" != "$installed" ] || give_up "These are installed but do not work ($installed): check PATH and CLANG"
    install_packages "${missing[@]}"
    installed=${missing[*]}
done
