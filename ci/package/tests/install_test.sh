#!/usr/bin/env bash
# make install, uninstall and dist, the Debian package, and what an installed copy does without its checkout.
given_build=${BUILD:-build}
# shellcheck source=fuzz/tests/campaignlib.sh
. "$(dirname "$0")/../../../fuzz/tests/campaignlib.sh"
has_reference && export PYTHON27=$REFERENCE
version=$("$PY27FUZZ" --version | cut -d ' ' -f 2)

# make_here ARGUMENT...: make in the checkout, which leaves the programs alone while other tests use them.
make_here() {
    local program kept=()
    for program in "$BUILD"/{py27*,targets/*}; do
        kept+=("--old-file=$given_build${program#"$BUILD"}")
    done
    run env -u DESTDIR MAKEFLAGS= make -C "$ROOT" --silent BUILD="$given_build" "${kept[@]}" "$@"
}
listing() {
    find "$@" -printf '%p %y %m %l\n' | sort
}

stage="$WORK/a stage" prefix="/it's a prefix"
mkdir -p "$stage$prefix"/{bin,corpus/conformance,share/man,ci,runtime/core}
touch "$stage$prefix/share/man/other"
before=$(listing "$stage")
make_here uninstall DESTDIR="$stage" PREFIX="$prefix"
expect "there is nothing to uninstall yet" 2 'has put nothing'
make_here install DESTDIR="$stage" PREFIX="$prefix"
echo share/py27fuzz/corpus/dict/stale >>"$stage$prefix/share/py27fuzz/manifest"
touch "$stage$prefix/share/py27fuzz/corpus/dict/stale"
umask 077
make_here install DESTDIR="$stage" PREFIX="$prefix"
umask 022
expect "make install takes DESTDIR and PREFIX" 0 "^Installed py27fuzz [0-9]+\.[0-9]+\.[0-9]+ in $stage$prefix"
check "it removes what only the earlier copy had" test ! -e "$stage$prefix/share/py27fuzz/corpus/dict/stale"
check "the whole corpus is there" diff -r -x "*.py[co]" corpus "$stage$prefix/share/py27fuzz/corpus"
run find "$stage$prefix" -not -type l \( -not -perm -o=r -o -perm /go=w -o -perm -u=x -not -perm -o=x \)
expect "everyone can use it, whatever the umask" 0 '!.'

installed="$WORK/moved here"
mv "$stage$prefix" "$installed"
mkdir "$WORK/a folder" "$WORK/home" "$WORK/tmp"
# as_user COMMAND...
as_user() {
    run env -C "$WORK/a folder" --unset=XDG_{CACHE,DATA}_HOME HOME="$WORK/home" TMPDIR="$WORK/tmp" PATH="$installed/bin:$PATH" "$@"
}
untouched=$(listing "$installed" "$WORK"/{home,tmp})

as_user py27 -Sc 'print 2 ** 70'
expect "py27 runs" 0 '^1180591620717411303424$'
out="$WORK/a folder/py27fuzz-out"
as_user py27fuzz run oom --jobs 1 --engine afl --time 2s --seeds "$installed/share/py27fuzz/corpus/oom/tiny.py" --no-coverage
check "AFL++ and the mutator run, in py27fuzz-out" holds '.targets.oom.execs > 0'
as_user py27fuzz run regex --jobs 1 --engine libfuzzer --time 2s
check "a campaign finds its seeds, and not a folder of that name in the prefix" \
    test -e "$out/corpus/regex/$(name_of "$(find corpus/regex -type f -size -513c -size +0 | head -n 1)")"
check "it measures coverage, and tells the modules that touch the host" \
    holds '.coverage | .lines.hit > 0 and any(.parts[]; .host)'
check "the coverage pages show the installed sources" grep -rq 'Py_Fatal' "$out/coverage"
check "and no others" test -z "$(sed -n 's/^SF://p' "$out/coverage.info" | grep -vF "$installed/share/py27fuzz/")"
as_user py27fuzz score --list
expect_refusal "score says that it needs the sources" 'from the sources'

# A reference that only answers the probe, from an installer that only writes that.
mkdir "$WORK/tools"
cat >"$WORK/tools/mamba" <<'SHELL'
#!/bin/bash
while [ "$1" != --prefix ]; do shift; done
/bin/mkdir -p "$2/bin" "$2/lib/python2.7"
: >"$2/lib/python2.7/os.py"
printf '#!/bin/sh\nprintf "py27fuzz probe\\nCPython\\n2.7.18\\n1114111\\n1\\n/\\n/\\n"' >"$2/bin/python2.7"
/bin/chmod +x "$2/bin/python2.7"
SHELL
alone() {
    as_user env -u PYTHON27 -u PYENV_ROOT XDG_DATA_HOME="$WORK/data" PATH="$installed/bin:$WORK/tools" "$@"
}
alone py27fuzz reference --install
expect_refusal "with no installer, reference --install names the fixes" 'micromamba.*PYTHON27'
chmod +x "$WORK/tools/mamba"
alone py27fuzz reference --install
expect "it installs into the user's data folder" 0 "^$WORK/data/py27fuzz/reference/bin/python2.7$"
alone py27fuzz reference --install
expect "but only once" 0 '/data/py27fuzz/reference/' '!installing'
alone py27 -Sc 'import sys; print sys.prefix'
expect "and py27 takes its library" 0 "^$WORK/data/py27fuzz/reference$"

if [ -n "$REFERENCE" ] && [ -e "$("$PY27FUZZ" reference --library 2>/dev/null)/test/test_grammar.py" ]; then
    as_user py27fuzz suite --jobs 1 unary
    expect "suite runs" 0 'passed [1-9]'
else
    skip "suite runs" "there is no reference with Lib/test"
fi
run diff <(echo "$untouched") <(listing "$installed" "$WORK"/{home,tmp})
expect "none of that writes to the prefix or the home folder, or leaves a temporary file" 0

# A finding, from a faulty target in the place of the installed one.
plant no_dummy targets-replay
cp --remove-destination "$PLANTED/targets/replay" "$installed/lib/py27fuzz/targets"
rm -r "$(dirname "$PLANTED")"
as_user py27fuzz triage --jobs 1 --target dict "$installed/share/py27fuzz/corpus/dict/dummies"
id=$(basename "$(find "$out/findings" -mindepth 1 -maxdepth 1 | head -n 1)")
as_user py27fuzz report
frame=$(jq -r 'first(.stacks[].frames[] | select(.file | startswith("runtime/"))) | "\(.file) \(.line)"' "$out/findings/$id/finding.json")
word=$(sed -n "${frame#* }p" "${frame% *}" | grep -Eo '\w+\(' | head -n 1)
check "a finding's page has source lines" grep -qF "${word:-no frame}" "$out/report/$id.html"
as_user py27fuzz promote "$id"
expect_refusal "promote says that it needs a source tree" 'source tree.*--corpus'
as_user env GIT_CEILING_DIRECTORIES="$WORK" py27fuzz bisect "$id" --good HEAD~1
expect_refusal "and so does bisect" 'needs the source'

page=$(zcat "$installed/share/man/man1/py27fuzz.1.gz" | sed 's/\\-/-/g')
# completes LINE: sets $output to the completions of its last word. As in bash, = is a word of its own.
completes() {
    read -ra COMP_WORDS <<<"py27fuzz ${1}_"
    COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
    COMP_WORDS[-1]=${COMP_WORDS[-1]%_}
    _py27fuzz "$installed/bin/py27fuzz" "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"
    output=$(printf '%s\n' "${COMPREPLY[@]}") status=0
}
# shellcheck source=ci/package/completion.sh
. "$installed/share/bash-completion/completions/py27fuzz"
# Whether the page and the completion have each command and each of its options.
all_are_known() {
    local command option
    for command in $("$PY27FUZZ" --help | awk '/^$/ { listed = 0 } listed { print $1 } /^Commands:/ { listed = 1 }'); do
        completes "$command"
        ran 0 "^$command$" && grep -q "^.SS \"py27fuzz $command " <<<"$page" || return 1
        completes "$command -"
        for option in $("$PY27FUZZ" "$command" --help | awk '/^  -/ { print $1 ~ /,$/ ? $2 : $1 }'); do
            ran 0 "^${option%%=*}$" && { [ "$option" = --help ] || grep -F -- "$option" <<<"$page" | grep '^\.B ' >/dev/null; } || return 1
        done
    done
    [ -n "$option" ]
}
check "the manual page and the completion have every command and option" all_are_known
run zcat "$installed/share/man/man1/py27.1.gz"
expect "py27's page has its options and the version" 0 '^\.B \\-Q arg$' '^\.B \\-h$' "^\.TH .* $version\"" '!@[A-Z]+@'
completes 'run --engine = '
expect "an option's choices are completed" 0 '^afl$' '^msan$' '!dict'
completes 'run di'
expect "and targets" 0 '^dict$' '^diff$' '!list'
completes 'triage --target re'
expect "also after --target" 0 '^regex$'
completes 'run --out '
expect "a folder is left to bash" 0 '!.'

mv "$installed" "$stage$prefix"
make_here uninstall DESTDIR="$stage" PREFIX="$prefix"
run diff <(echo "$before") <(listing "$stage")
expect "make uninstall removes what was installed, and nothing else" 0

run ci/package/dist.sh "$WORK/dist"
expect "the archive is named after the version" 0 "/py27fuzz-$version.tar.gz$"
tar -C "$WORK/dist" -xf "$output"
unpacked=$WORK/dist/py27fuzz-$version
run env MAKEFLAGS= make -C "$unpacked" --dry-run BUILD=build install
expect "make finds all its sources there" 0 'ci/package/install.sh'
check "it holds no history and nothing built" test ! -e "$unpacked/.git" -a ! -e "$unpacked/build"
run env MAKEFLAGS= make -C "$unpacked" BUILD=build dist
check "make dist works there too" cmp <(tar -tf "$WORK"/dist/*.gz) <(tar -tf "$unpacked"/build/*.gz)

if ! dpkg-query --show afl++ >/dev/null 2>&1; then
    skip "the Debian package" "AFL++ is not Debian's"
    exit
fi
run env GIT_DIR="$WORK/none" GIT_CONFIG_GLOBAL=/dev/null GIT_CONFIG_NOSYSTEM=1 DEBFULLNAME= DEBEMAIL= ci/package/deb.sh "$BUILD" "$WORK"
expect_refusal "a package needs a maintainer" DEBFULLNAME
run env DEBFULLNAME=Test DEBEMAIL=test@localhost ci/package/deb.sh "$BUILD" "$WORK"
expect "the package is built" 0 "/py27fuzz_${version}_amd64.deb$"
package=$WORK/py27fuzz_${version}_amd64.deb
run dpkg-deb --contents "$package"
expect "it has the command, all owned by root, and nothing for make uninstall" 0 '\./usr/bin/py27fuzz -> ' '!manifest$' '!^\S+ ([^r]|r[^o])'
depends=$(dpkg-deb --field "$package" Depends)
echo 'Source: none' >"$WORK/control"
run dpkg-checkbuilddeps -I -d "$depends" "$WORK/control"
expect "this machine meets its dependencies" 0
output=${depends//, /$'\n'}
mapfile -t tools < <(env PATH=/none "$PY27FUZZ" doctor 2>&1 | sed -n 's/.*not on PATH: install the package \([^ ,]*\).*/^\1( |$)/p')
check "doctor names the packages of the programs that a campaign calls" test "${#tools[@]}" -gt 0
expect "they are among its dependencies, with the libraries" 0 "${tools[@]//+/\\+}" '^libgmp10 ' '^libexpat1 ' '^zlib1g ' \
    '^libglib2.0-0(t64)? ' '^libseccomp2 ' '^libarchive13'
