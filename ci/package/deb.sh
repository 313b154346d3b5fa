#!/usr/bin/env bash
# Writes a Debian package of a build, and prints its path.
#
#   ci/package/deb.sh BUILD [FOLDER]    the package goes into FOLDER, by default BUILD
# shellcheck source=ci/package/common.sh
. "$(dirname "$0")/common.sh"
build=$1

name=${DEBFULLNAME:-$(git config user.name 2>/dev/null || true)}
address=${DEBEMAIL:-$(git config user.email 2>/dev/null || true)}
maintainer="$name <$address>"
[[ $address != *'<'* ]] || maintainer=$address
[[ $maintainer == ?*' <'?*'>' ]] ||
    refuse "A package needs a maintainer: set DEBFULLNAME and DEBEMAIL, or git's user.name and user.email"

make_scratch
root=$scratch/debian/py27fuzz
ci/package/stage.sh "$build" "$root/usr"
mkdir "$root/DEBIAN"
touch "$scratch/debian/control" # dpkg-shlibdeps demands one
libraries=$(cd "$scratch" && find debian/py27fuzz/usr/lib -type f -exec dpkg-shlibdeps --warnings=0 -O {} +)

# The targets speak the protocol of the AFL++ that built them, and write the profiles of their own LLVM.
afl=$(dpkg-query --show --showformat='${source:Upstream-Version}' afl++)
llvm=$(sed -n '2s/\..*//p' "$build/generated/compiler")
architecture=$(dpkg --print-architecture)
cat >"$root/DEBIAN/control" <<CONTROL
Package: py27fuzz
Version: $(version)
Architecture: $architecture
Maintainer: $maintainer
Installed-Size: $(du -sk "$root/usr" | cut -f 1)
Depends: ${libraries#*=}, afl++ (>= $afl), afl++ (<< $afl.), llvm-$llvm, lcov
Suggests: bash-completion, gdb, git, make, slurm-client
Section: devel
Priority: optional
Description: fuzzing and differential testing for Python 2.7
 py27 is a Python 2.7 runtime, written in C to be fuzzed. py27fuzz fuzzes it
 with libFuzzer and AFL++ under sanitizers, asks CPython 2.7 what the right
 answer is, and turns what it finds into a few small findings.
 .
 Debian has no CPython 2.7. Name one with PYTHON27, or run
 "py27fuzz reference --install".
CONTROL
(cd "$root" && find usr -type f -exec md5sum {} + | sort -k 2 >DEBIAN/md5sums)

package=${2:-$build}/py27fuzz_$(version)_$architecture.deb
dpkg-deb --root-owner-group -Zzstd -z9 --build "$root" "$package" >/dev/null
echo "$package"
