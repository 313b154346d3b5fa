#!/usr/bin/env bash
# Installs the Debian packages that are missing, or lists them on another system.
#
#   ci/setup.sh [--check] [GROUP...]    the groups are those of ci/packages.txt; the default is "build"
#
# With --check it installs nothing. It exits with 2 while anything is missing.
set -euo pipefail
cd "$(dirname "$0")/.."

check_only=false
if [ "${1-}" = --check ]; then
    check_only=true
    shift
fi
groups=" ${*:-build} "

is_there() {
    case $1 in
    program) command -v "$2" ;;
    daemon) [ -x "/usr/sbin/$2" ] ;;
    library) pkg-config --exists "$2" ;;
    clang-library) [ -e "$(clang --print-runtime-dir)/$2-$(uname -m).a" ] ;;
    esac >/dev/null 2>&1
}

missing_packages() {
    local group package kind name
    while read -r group package kind name; do
        if [[ $groups == *" $group "* ]] && ! is_there "$kind" "$name"; then
            printf '%s ' "$package"
        fi
    done <ci/packages.txt
}

give_up() {
    echo "$1" >&2
    exit 2
}

read -ra missing <<<"$(missing_packages)"
[ ${#missing[@]} -gt 0 ] || exit 0
command -v apt-get >/dev/null || give_up "Install what these Debian 12 packages provide: ${missing[*]}"
! $check_only || give_up "Missing packages (${missing[*]}): run 'make setup'"

as_root=()
if [ "$(id -u)" != 0 ]; then
    command -v sudo >/dev/null || give_up "As root, run: apt-get install ${missing[*]}"
    as_root=(sudo)
fi
echo "Installing: ${missing[*]}"
"${as_root[@]}" apt-get update -qq || true
"${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends "${missing[@]}" \
    </dev/null >/dev/null || give_up "That failed. As root, run: apt-get install ${missing[*]}"

# Debian starts a daemon that it installs. The tests start their own.
for package in "${missing[@]}"; do
    if grep -q "^[a-z]* $package daemon " ci/packages.txt; then
        "${as_root[@]}" update-rc.d "$package" disable
        "${as_root[@]}" service "$package" stop >/dev/null || true
    fi
done

read -ra missing <<<"$(missing_packages)"
[ ${#missing[@]} -eq 0 ] || give_up "These are installed but cannot be found (${missing[*]}): check PATH"
