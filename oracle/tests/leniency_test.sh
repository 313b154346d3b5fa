#!/usr/bin/env bash
# What another implementation or installation may do otherwise, and that nothing around it is let off.
# shellcheck source=oracle/tests/judged.sh disable=SC2016
. "$(dirname "$0")/judged.sh"
cd "$WORK" || exit 2

# write_cases FOLDER: each line of the input is NAME|SOURCE|EDIT. EDIT is for sed, and turns the reference's
# output into the other's. The edits go to FOLDER.sed.
write_cases() {
    local table
    table=$(cat)
    write_programs "$1" "import os  # faulty\n%b\n%s\n" < <(awk -F'|' '{ print $1, $2 }' <<<"$table")
    awk -F'|' '{ print $3 }' <<<"$table" >"$1.sed"
}

# editing NAME FOLDER [OPTION]: the reference, under that name, with the folder's edits.
editing() {
    local path
    path=$(subject_on faulty "$1_$2$3" "python $3 \"\$@\" | sed -f $WORK/$2.sed")
    sed -i "s/probe\"\*) python \"\$@\"/& | sed 2s,CPython,$1,/" "$path"
    echo "$path"
}

# The edits give what PyPy 5.10 prints.
write_cases details <<'TABLE'
position|import io\nprint 'at', repr(io.BytesIO('ab').tell())|s/^at 0L/at 0/
shape|print 'shape', memoryview('ab').shape|s/^shape (2L,)/shape (2,)/
id|print 'id', repr(id(os) * 0)|s/^id 0/id 0L/
softspace|class F:\n def write(self, text): pass\nf = F()\nprint >>f, 1\nprint 'soft', f.softspace|s/^soft 0/soft False/
running|print 'running', (x for x in ()).gi_running|s/^running 0/running False/
format|print 'format', repr((1).__format__(u''))|s/^format /format u/
exec|def f(a):\n exec 'del a'\n print 'locals', sorted(locals())\nf(1)|s/^locals .*/locals []/
length|class A(object):\n def __len__(self):\n  print 'asked'\n  return 0\n def __iter__(self): return iter('a')\nprint 'before'\nprint set('a').intersection(A())|/^before/a asked
compare|try: print set().__cmp__(set())\nexcept TypeError: print 'no cmp'|s/^no cmp/NotImplemented/
binding|try: print type(str.upper.__get__([])).__name__\nexcept TypeError: print 'not bound'|s/^not bound/method/
codec|import _codecs\nprint 'codec', _codecs.utf_32_le_decode('a b  c', 'ignore')|s/^codec (u'', 4)/codec (u'', 6)/
pattern|import _sre\ntry: print type(_sre.compile('', 0, [256, 5, 1])).__name__\nexcept RuntimeError: print 'bad code'|s/^bad code/SRE_Pattern/
marshal|import marshal\ntry: marshal.loads('(')\nexcept Exception as error: print 'bad', type(error).__name__|s/^bad ValueError/bad EOFError/
cycle|import gc, weakref\nclass A:\n def __del__(self): pass\na = A()\na.a, ref = a, weakref.ref(a)\ndel a\ngc.collect()\nprint 'cycle', ref() is None|s/^cycle False/cycle True/
newlines|import io\nf = io.StringIO(u'a\\rb\\n', None)\nprint 'newlines', f.newlines|/^newlines/s/'[\]/u&/g
separator|print 'parts', u'ab'.partition('a')|s/^parts (u'', u'a'/parts (u'', 'a'/
start|print 'numbered', list(enumerate('a', 1L))|s/^numbered \[(1/&L/
readonly|try: (1).real = 2\nexcept Exception as error: print 'refused', type(error).__name__|s/^refused .*/refused TypeError/
undeletable|class A(object): pass\ntry: del A.__bases__\nexcept Exception as error: print 'kept', type(error).__name__|s/^kept .*/kept AttributeError/
magic|import imp\nprint 'magic', repr(imp.get_magic())|s/^magic .*/magic 'abcd'/
digits|import sys\nprint 'digits', tuple(sys.long_info)|s/^digits .*/digits (63, 8)/
hashes|class A(object):\n def __hash__(self):\n  print 'hashed'\n  return 0\nprint set([A()]) <= set()|/^hashed/p
reached|import gc, weakref\nclass A:\n def __del__(self): kept.append(self.b)\nclass B: pass\nkept, a = [], A()\na.b = B()\nref = weakref.ref(a.b)\ndel a\ngc.collect()\nprint 'reached', ref() is None, len(kept)|s/^reached False/reached True/
parser|import pyexpat\nprint 'parser', type(pyexpat.ParserCreate()).__name__|s/^parser xmlparser/parser XMLParserType/
lines|import _csv\nprint 'lines', repr(_csv.reader([]).line_num)|s/^lines 0L/lines 0/
interval|import sys\nprint 'interval', sys.getcheckinterval()|s/^interval 100/&00/
TABLE
run "$PY27FUZZ" diff --allow-read . --subject "$(editing Other details '')" details
expect "an implementation that is no CPython need not share its details" 0 "^$count programs: 0 match, $count tolerated"
run "$PY27FUZZ" diff --allow-read . --subject "$(editing Other details -Qnew)" details/case_{compare,codec,interval}.py
count=3 expect_answers_caught "but must give the right answer after them"
run "$PY27FUZZ" diff --allow-read . --subject "$(editing CPython details '')" details/case_{position,compare}.py
expect "a CPython must share them" 1 '^0 passed, 2 failed'
run "$PY27FUZZ" diff --allow-read . --strict --subject "$(editing Other details '')" details/case_position.py
expect "and so must any under --strict" 1 '^0 passed, 1 failed'

write_cases promises <<'TABLE'
position|import io\nprint 'at', repr(io.BytesIO('ab').tell())|s/^at 0L/at 1/
sum|print 'sum', repr(1L + 1)|s/^sum 2L/sum 2/
conversion|print 'int', repr(int('3'))|s/^int 3/int 3L/
array|import array\nprint array.array('I', [4])|s/4L/4/
codec|print 'codec', repr('a\\0\\0\\0'.decode('utf-32-le'))|s/^codec u'a'/codec u'b'/
digest|import hashlib\nprint 'digest', hashlib.md5('a').hexdigest()|s/^digest 0/digest 1/
TABLE
run "$PY27FUZZ" diff --allow-read . --subject "$(editing Other promises '')" promises
expect "what the manual promises of the same things is still required" 1 "^0 passed, $count failed"

write_cases builds <<'TABLE'
first_six|print 'six', {str(i): i for i in range(1, 8)}.values()[:6]|s/^six .*/six [1, 2, 3, 4, 5, 6]/
dead_module|print 'module', type(os)('name').__dict__['__name__']|s/^module None/module name/
native|import imp\nprint 'native', imp.find_module('sys')[2]|s/^native .*/native ('.so', 'rb', 3)/
names|import sys\nprint dir(sys)|s/'_getframe', //
version|import sys\nprint 'word', sys.version.split()[1]|s/^word .*/word packaged/
hash|import hashlib\nprint 'hash', hashlib.md5().name, hashlib.md5('a').hexdigest()|s/^hash [^ ]*/hash Md5/
algorithms|import hashlib\nprint 'has', sorted(hashlib.algorithms_available)|s/^has \[/&'DSA', /
expat|import pyexpat\nprint 'expat', pyexpat.EXPAT_VERSION, pyexpat.version_info|s/^expat .*/expat expat_2.7.1 (2, 7, 1)/
paths|import sysconfig\nprint 'path', sysconfig.get_path('purelib')|s,^path .*,path /opt/site-packages,
variables|import sysconfig\nprint 'compiler', sysconfig.get_config_var('CC')|s/^compiler .*/compiler None/
TABLE
run "$PY27FUZZ" diff --allow-read . --subject "$(editing CPython builds '')" builds
expect "another build has its own order, finalisers and installation" 0 "^$count programs: 0 match, $count tolerated"
run "$PY27FUZZ" diff --allow-read . --subject "$(editing CPython builds -Qnew)" builds/case_{native,hash,paths}.py
count=3 expect_answers_caught "but no answers of its own"
