#!/usr/bin/env bash
# A user's script runs as they would run it. Each is right on py27, and reaches its wrong answer under -Qnew.
# shellcheck source=oracle/tests/judged.sh
. "$(dirname "$0")/judged.sh"
cd "$WORK" || exit 2
wrong=$(wrapper -Qnew)

# reach WHAT ARGUMENT...
reach() {
    run "$PY27FUZZ" diff "${@:2}"
    expect_all_passed "$1"
    run "$PY27FUZZ" diff --subject "$wrong" "${@:2}"
    expect_answers_caught "and run to their end"
}

folder='project/a b:c'
write_programs "$folder" <<'TABLE'
relative assert open('data.txt').read() == 'old\\n'
by_file import os\nassert open(os.path.join(os.path.dirname(os.path.abspath(__file__)), 'data.txt')).read()
by_path import os, sys\nassert open(os.path.join(sys.path[0], 'data.txt')).read()
by_argv import os, sys\nassert open(os.path.join(os.path.dirname(sys.argv[0]), 'data.txt')).read()
below assert open('package/table.txt').read()
rewrites with open('data.txt', 'a') as f: f.write('new\\n')\nassert open('data.txt').read() == 'old\\nnew\\n'
creates import os\nassert not os.path.exists('made')\nos.mkdir('made')\nopen('made/file', 'w').close()
own_source assert 'own source' in open(__file__).read()
package from package import inner\nassert inner.value == 1
like_library import string\nassert string.value == 1
like_built_in import errno\nassert errno.EPERM == 1
TABLE
mkdir "$folder/package" project/data
echo old | tee "$folder/data.txt" "$folder/package/table.txt" >project/data/outside.txt
echo 'value = 1' | tee "$folder"/{string,errno,package/__init__}.py >"$folder/package/inner.py"
reach "scripts find their data and modules, in a folder with a space and a colon" "$folder"/case_*.py
check "their folder is left as it was" test "$(cat "$folder/data.txt")" = old -a ! -e "$folder/made"

echo 'value = 1' >project/data/helper.py
write_programs project/outside <<'TABLE'
parent assert open('../data/outside.txt').read()
resolved import os\nassert open(os.path.abspath('../data/outside.txt')).read()
module import sys\nsys.path.insert(0, '../data')\nimport helper
TABLE
run "$PY27FUZZ" diff project/outside
expect "a file outside the folder is refused, by the name of the option" 2 "^0 passed, 0 failed, $count not checked$" \
    'parent.py: inconclusive: .*outside.txt.*--allow-read' 'module.py: inconclusive: .*helper.*--allow-read'
reach "with the option, scripts find it" --allow-read project/data project/outside
write_programs project/absolute <<<"absolute assert open('$WORK/project/data/outside.txt').read()"
run "$PY27FUZZ" diff project/absolute
expect "so is one with an absolute path" 2 'inconclusive: .*outside.txt.*--allow-read'

write_programs project/nowhere <<<"nowhere open('../data/nothing.txt')"
run "$PY27FUZZ" diff project/nowhere
expect_all_passed "a file that is not there is an error like any other"

write_programs hiding <<<'native import math\nprint math.value'
echo 'value = 1' >hiding/math.py
run "$PY27FUZZ" diff hiding/case_native.py
check "a sibling that hides an extension module raises no alarm" grep -Eq 'has the module math built in|^1 passed' <<<"$output"

mkdir links
write_programs linked <<<'linked import sibling'
touch linked/sibling.txt
echo 'value = 1' >linked/sibling.py
ln -s ../linked links/folder
ln -s ../linked/case_linked.py links/file.py
ln -s nowhere links/broken.py
ln -s . links/loop
run "$PY27FUZZ" diff --subject "$wrong" links
expect "links are followed, and what is passed over is named" 1 '^1 passed, 2 failed, 0 not checked$' \
    'broken.py is passed over, since it is a broken link' 'sibling.txt is passed over'

mkdir saved
printf 'import os\r\n%s\r\n' "$ANSWER" >saved/crlf.py
printf '\xef\xbb\xbfprint repr(u"\xc3\xa9")\n%s\n' "$ANSWER" >saved/bom.py
printf '# coding: latin-1\nprint repr(u"\xe9")\n%s\n' "$ANSWER" >saved/latin.py
printf '#!/usr/bin/python\r\n# -*- coding: cp1252 -*-\r\nimport os\r\nprint repr(u"\x80")\r\n%s' "$ANSWER" >saved/windows.py
count=4
reach "scripts may have CRLF, a BOM or a coding line" saved
