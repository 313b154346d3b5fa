#!/usr/bin/env bash
# Tries the README's two commands, and each way to install, in a minimal Debian. It needs root and debootstrap.
#
#   ci/package/minimal-debian.sh FOLDER [STEP...]
#
# The steps are below; by default all are taken, until one fails. Each has a log in FOLDER, where a later call finds the systems again.
# SUITE is the release: bookworm (12) by default, or trixie (13). MIRROR replaces the Debian mirror of this machine's apt.
# TIME is that of each campaign. PYTHON27 names a CPython 2.7
# that brings its own libraries, such as conda-forge's: its prefix is copied in. This machine's ccache is copied in too.
# shellcheck source=ci/package/common.sh disable=SC2016 # The commands in quotes run inside.
. "$(dirname "$0")/common.sh"
STEPS=(alone compared deb archive clone)

[ $# -ge 1 ] || refuse "Call it as: $0 FOLDER [STEP...], where the steps are: ${STEPS[*]}"
[ "$(id -u)" = 0 ] || refuse "debootstrap needs root: use sudo"
command -v debootstrap >/dev/null || refuse "There is no debootstrap: install that package"
[ -x "${PYTHON27-}" ] || refuse "Set PYTHON27 to the path of a CPython 2.7, such as build/reference/bin/python2.7"
for step in "${@:2}"; do
    [[ " ${STEPS[*]} " == *" $step "* ]] || refuse "There is no step '$step': choose from ${STEPS[*]}"
done
folder=$(realpath -m "$1")
mkdir -p "$folder"

# Its mounts are seen by no one else, and its processes end with it.
isolated() {
    unshare --mount --pid --fork --kill-child "$@"
}

# Unlike chroot, pivot_root leaves user namespaces possible, which Chromium's sandbox needs.
enter() {
    mount --bind "$1" "$1"
    cd "$1"
    mount -t proc proc proc
    mount -t sysfs -o ro sysfs sys
    mount -t devpts -o newinstance,ptmxmode=666,gid=5,mode=620 devpts dev/pts
    mount -t tmpfs tmpfs dev/shm
    pivot_root . mnt
    hash -r
    umount --lazy /mnt
    "${@:2}" &
    wait $! # as process 1, it must stay to reap orphans
}

# inside SYSTEM USER COMMANDS
inside() {
    local settings=(PATH=/usr/local/bin:/usr/bin:/bin:/usr/sbin:/sbin HOME="/home/$2" TIME="${TIME:-30s}"
        JOBS="${JOBS:-$(nproc)}" DEBIAN_FRONTEND=noninteractive LAUNCHER=ccache CCACHE_NOHASHDIR=1 LANG="${LANG-}")
    isolated bash -ec "$(declare -f enter); enter \"\$@\"" - "$folder/$1" setpriv --reuid "$2" --regid "$2" --init-groups \
        env -i -C / "${settings[@]}" bash -exc "$3"
}

make_base() {
    local mirror=${MIRROR:-$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p)} base=$folder/partial
    [ -n "$mirror" ] || refuse "apt knows no Debian mirror: run apt-get update, or set MIRROR"
    rm -rf "$base"
    isolated --mount-proc debootstrap --variant=minbase "${SUITE:-bookworm}" "$base" "$mirror"
    printf '#!/bin/sh\nexit 101\n' | install /dev/stdin "$base/usr/sbin/policy-rc.d" # no package starts a service
    printf '127.0.0.1 localhost %s\n' "$(uname -n)" >"$base/etc/hosts"
    cp -a "$(dirname "$(realpath "$PYTHON27")")/.." "$base/opt/python2.7"
    inside partial root 'useradd --create-home user; apt-get clean'
    mv "$base" "$folder/base"
}

# The system that builds. Its user has make, sudo and a compiler cache, and the project must install the rest.
make_builder() {
    rm -rf "$folder/partial"
    cp -a "$folder/base" "$folder/partial"
    if command -v ccache >/dev/null && [ -d "$(ccache --get-config cache_dir)" ]; then
        mkdir "$folder/partial/home/user/.cache"
        cp -a "$(ccache --get-config cache_dir)" "$folder/partial/home/user/.cache/ccache" || true # it may be in use
    fi
    inside partial root 'apt-get update -qq; apt-get install -qq -y --no-install-recommends make sudo ccache
        echo "user ALL=(ALL) NOPASSWD: ALL" >/etc/sudoers.d/user; chown -R user: /home/user'
    mv "$folder/partial" "$folder/builder"
}

# as_builder COMMANDS: runs them in the sources.
as_builder() {
    inside builder user "cd ~/'the sources'; $1"
}

# The sources as they are now. A file that is the same keeps its date, so that one build serves every step.
copy_sources() {
    local archive
    archive=$(ci/package/dist.sh "$folder/builder/srv")
    inside builder user "mkdir -p ~/'the sources'"
    as_builder "find . -mindepth 1 -maxdepth 1 -not -name build -exec rm -r {} +
        tar --strip-components=1 -xf '/srv/${archive##*/}'"
}

# campaign SYSTEM PREFIX: an installed copy works for a user who is not root, with no source on the system.
campaign() {
    inside "$1" user "export PATH='$2/bin':\$PATH PYTHON27=/opt/python2.7/bin/python2.7"'
        test -z "$(find /home /srv /tmp -name Makefile -not -path "*/.cache/*" 2>/dev/null)"
        cd "$(mktemp -d ~/"a folder XXXX")"
        py27fuzz --version
        py27fuzz doctor
        py27fuzz run --jobs "$JOBS" --time "$TIME"
        grep -q "\"compared\": [1-9]" py27fuzz-out/summary.json
        test -s py27fuzz-out/index.html -a -s py27fuzz-out/coverage/index.html'
}

# installs_from COMMANDS: they leave the shell in ~/source, whose installed copy is then tried without any source.
installs_from() {
    as_builder "rm -rf ~/source ~/'a prefix'; $1; make install PREFIX=~/'a prefix'; cd; rm -rf source"
    mv "$folder/builder/home/user/the sources" "$folder/aside"
    campaign builder '/home/user/a prefix'
}

step_alone() {
    as_builder 'rm -rf reports/out; make fuzz; grep -q "\"reference\": null" reports/out/summary.json; make test'
}

step_compared() {
    as_builder 'rm -rf reports/out; export PYTHON27=/opt/python2.7/bin/python2.7
        make fuzz; grep -q "\"compared\": [1-9]" reports/out/summary.json; make test'
}

# In a system of its own, which gets only what the package depends on.
step_deb() {
    as_builder 'rm -f build/*.deb; DEBFULLNAME=user DEBEMAIL=user@localhost make deb'
    rm -rf "$folder/bare"
    cp -a "$folder/base" "$folder/bare"
    cp "$folder/builder/home/user/the sources"/build/*.deb "$folder/bare/srv"
    inside bare root 'apt-get update -qq; apt-get install -qq -y --no-install-recommends /srv/*.deb; dpkg --verify py27fuzz'
    campaign bare /usr
    inside bare root 'dpkg --purge py27fuzz; test -z "$(find /usr -name "py27*")"'
}

step_archive() {
    installs_from 'mkdir ~/source; tar -C ~/source --strip-components=1 -xf "$(make -s dist)"; cd ~/source; make setup'
}

step_clone() {
    rm -rf "$folder/builder/srv/project.git"
    git clone --quiet --bare --no-local . "$folder/builder/srv/project.git"
    inside builder root 'chown -R user: /srv/project.git; apt-get install -qq -y --no-install-recommends git'
    installs_from 'git clone file:///srv/project.git ~/source; cd ~/source; make setup'
}

# take NAME COMMAND: with its output in a log. Bash would ignore errors inside a command that is tested.
take() {
    local start=$SECONDS result=ok
    "$2" >"$folder/$1.log" 2>&1 &
    wait $! || result="FAILED, see $folder/$1.log"
    [ ! -e "$folder/aside" ] || mv "$folder/aside" "$folder/builder/home/user/the sources"
    echo "$1: $result ($((SECONDS - start)) s)"
    [ "$result" = ok ]
}

[ -d "$folder/base" ] || take base make_base
[ -d "$folder/builder" ] || take builder make_builder
take sources copy_sources
[ $# = 1 ] || STEPS=("${@:2}")
for step in "${STEPS[@]}"; do
    take "$step" "step_$step"
done
