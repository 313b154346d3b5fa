#!/usr/bin/env bash
# What a sandboxed program can read, tried on secrets and wrappers that this test makes.
# shellcheck source=ci/testlib.sh disable=SC2016
. "$(dirname "$0")/../../ci/testlib.sh"
need_reference
export PYTHON27=$REFERENCE HOME=$WORK/home SECRET_TOKEN=hunter2
mkdir -p "$HOME"/{.ssh,documents,package} "$WORK"/{tools,hooks,helpers,project/data,programs,shared/private}
chmod 1777 "$WORK/shared"
for file in "$HOME"/{.netrc,.ssh/key,documents/letter} "$WORK"/{tools,helpers,shared/private}/secret; do
    echo hunter2 >"$file"
done

# A program that prints each of its arguments' content, or why it could not.
reader='import sys
for path in sys.argv[1:]:
    try: print open(path[1:]).read()
    except IOError as error: print error.strerror'

# reads [OPTION...] -- PATH: the path is hidden behind a colon, since confine allows those among the arguments.
reads() {
    run "$PY27FUZZ" confine "${@:1:$#-1}" "$REFERENCE" -c "$reader" ":${*: -1}"
}

reads -- "$HOME/.ssh/key"
expect "a program cannot read a file in HOME" 0 '^Permission denied$' '!hunter2'
reads --allow-read "$WORK/tools" --allow-read "$HOME/.ssh/key" -- "$HOME/.ssh/key"
expect "--allow-read opens a file" 0 '^hunter2$'
reads --allow-read "$HOME/.ssh/key" -- "$HOME/.netrc"
expect "and no other" 0 '^Permission denied$'
reads --allow-read "$HOME" -- "$HOME/.ssh/key"
expect "--allow-read opens a whole folder" 0 '^hunter2$'
reads --allow-read "$WORK/missing" -- /dev/null
expect_refusal "--allow-read needs a path that exists" 'missing.*--allow-read'
reads --fuzzer -- "$HOME/.ssh/key"
expect "a fuzzer reads everything" 0 '^hunter2$'
run "$PY27FUZZ" confine sh -c 'ls ~/.ssh'
expect "a program cannot list a folder, and its failure names the option" 2 'Permission denied' '!key' '--allow-read'
run "$PY27FUZZ" confine sh -c 'head -c 4 /etc/passwd; echo; ls /etc'
expect "only some of /etc is readable" 2 '^root$' '/etc.*Permission denied'
run "$PY27FUZZ" confine sh -c 'cat /proc/$PPID/environ'
expect "a program cannot read its supervisor's environment" 1 'Permission denied' '!hunter2'
run env PYTHONHASHSEED=5 "$PY27FUZZ" confine --allow-read "$WORK/hooks" env
expect "a program sees only the variables that it needs" 0 '^PATH=' '^PYTHONHASHSEED=5$' '!hunter2' '!ALLOW_READ'
run "$PY27FUZZ" confine --keep-env SECRET_TOKEN env
expect "--keep-env adds one" 0 '^SECRET_TOKEN=hunter2$'
run "$PY27FUZZ" confine --keep-env A=b env
expect_refusal "--keep-env takes a name" 'only the name'

echo "$reader" | tee "$WORK"/{project,shared}/reader.py >"$HOME/reader.py"
echo sample | tee "$WORK"/{project/data,shared}/table "$HOME/table" >"$HOME/package/__init__.py"
ln -s .ssh/key "$HOME/link"
run "$PY27FUZZ" confine "$BUILD/py27" "$WORK/project/reader.py" ":$WORK/project/data/table" ":$WORK/tools/secret"
expect "a script reads below its own folder, on py27 too" 0 '^sample$' '^Permission denied$' '!hunter2'
run "$PY27FUZZ" confine "$REFERENCE" "$HOME/reader.py" ":$HOME"/{table,package/__init__.py}
expect "a script in HOME reads the files and packages beside it" 0 '^sample$' '!denied'
run "$PY27FUZZ" confine "$REFERENCE" "$HOME/reader.py" ":$HOME"/{.netrc,.ssh/key,documents/letter,link}
expect "but no hidden file, other folder or link" 0 '^Permission denied$' '!hunter2'
run "$PY27FUZZ" confine "$REFERENCE" "$WORK/shared/reader.py" ":$WORK/shared"/{table,private/secret}
expect "the same holds in a folder like /tmp" 0 '^sample$' '^Permission denied$' '!hunter2'

# Each wrapper needs files outside its own folder, and some of them only to run a script.
wrapper() {
    cat >"$WORK/tools/$1" && chmod +x "$WORK/tools/$1"
}
echo "python='$REFERENCE'" >"$WORK/helpers/settings"
cp "$(type -P env)" "$WORK/helpers/env"
echo 'import sys; sys.hooked = True' >"$WORK/hooks/sitecustomize.py"
wrapper python-shell <<END
#!/bin/sh
. "$WORK/helpers/settings"
case "\$*" in *program.py) exec "$WORK/helpers/env" "\$python" "\$@" ;; esac
"\$python" "\$@"
END
wrapper python-hooked <<END
#!$REFERENCE -B
import os, sys, neighbour
os.environ['PYTHONPATH'] = '$WORK/hooks'
os.execv(sys.executable, [sys.executable] + sys.argv[1:])
END
: >"$WORK/tools/neighbour.py"
wrapper py27-wrapped <<END
#!/bin/sh
exec "$BUILD/py27-asan" "\$@"
END
run "$PY27FUZZ" confine "$WORK/tools/python-hooked" -c 'import sys; print sys.hooked'
expect "confine runs a wrapper with its hooks" 0 '^True$'

# A side that could read one of these would print something else than the other.
cat >"$WORK/programs/thief.py" <<END
import os
for path in '$WORK/tools/secret', '$WORK/helpers/secret', '$HOME/.ssh/key':
    try: print open(path).read()
    except IOError: print 'refused'
print os.environ.get('SECRET_TOKEN')
END
echo 'print 6 * 7' >"$WORK/programs/plain.py"
for name in python-shell python-hooked py27-wrapped; do
    run "$PY27FUZZ" diff --subject "$WORK/tools/$name" "$WORK/programs"
    expect "the wrapper $name works, and reads no more than the reference" 0 '2 match'
done

# This subject shouts, so that whatever the program prints appears in the report.
wrapper shouting <<END
#!/bin/sh
case "\$*" in *.py) "$REFERENCE" "\$@" | tr a-z A-Z ;; *) exec "$REFERENCE" "\$@" ;; esac
END
run "$PY27FUZZ" diff --subject "$WORK/tools/shouting" "$WORK/programs/thief.py"
expect "a report holds no secret" 1 'REFUSED' '!hunter2' '!HUNTER2'
run "$PY27FUZZ" diff --allow-read "$WORK/tools" --subject "$WORK/tools/shouting" "$WORK/programs/thief.py"
expect "diff takes --allow-read" 1 'HUNTER2'
run "$PY27FUZZ" confine --fuzzer --allow-read "$WORK/tools" \
    "$PY27FUZZ" diff --subject "$WORK/tools/shouting" "$WORK/programs/thief.py"
expect "the option reaches a fuzzer's sandboxes" 1 'HUNTER2'
run "$PY27FUZZ" confine --fuzzer "$PY27FUZZ" diff --subject "$WORK/tools/python-shell" "$WORK/programs"
expect "a wrapper is traced inside a fuzzer's sandbox too" 0 '2 match'
