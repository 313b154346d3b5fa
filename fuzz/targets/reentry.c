/* Callbacks change or free what their native caller is using. CPython crashes on much of this, so there is no
 * reference: the sanitizers, the invariants and the balance of references judge.
 *
 * A record may make a new subject `x`, arms the callbacks of reentry/prelude.py with some mischief, and then
 * does something that calls them. */
#include "fuzz/targets/modes.h"
#include "fuzz/targets/prelude.h"
#include "fuzz/targets/reentry/members.h"
#include "fuzz/targets/support/script.h"
#include "fuzz/targets/target.h"
#include "runtime/compiler/compile.h"
#include "runtime/core/errors.h"
#include "runtime/core/ledger.h"
#include "runtime/core/lifecycle.h"
#include "runtime/vm/eval.h"
#include "runtime/vm/interpreter.h"

#include <string.h>

extern const char fuzz_targets_reentry_prelude_py[];

/* A stored format, as a rule's choices are. */
enum { SUBJECT_CODES = 128 };
static const char *const subjects[] = {
    "items()",
    "table()",
    "set(items())",
    "frozenset(items())",
    "tuple(items())",
    "bytearray('a b,ab')",
    "'a%sb {0} %(a)s'",
    "u'a%sb\\xe9 {0}'",
    "_collections.deque(items())",
    "_collections.deque(items(), 5)",
    "_collections.defaultdict(H(), table())",
    "array.array('i', range(5))",
    "array.array('c', 'abc')",
    "memoryview(keep(bytearray('abc')))",
    "buffer(keep(bytearray('abc')))",
    "iter(keep(items()))",
    "reversed(keep(items()))",
    "iter(keep(table()))",
    "keep(table()).iteritems()",
    "iter(keep(set(items())))",
    "iter(keep(_collections.deque(items())))",
    "keep(table()).viewkeys()",
    "keep(table()).viewitems()",
    "enumerate(H())",
    "iter(H(), H(2))",
    "steps()",
    "slice(H(), D(), H())",
    "xrange(5)",
    "5",
    "5L",
    ".5",
    "1j",
    "owner()",
    "keep(owner())()",
    "owner(keep(owner()))",
    "old()",
    "old().__class__",
    "sub(list, items())",
    "sub(dict, table())",
    "sub(set, items())",
    "super(owner(), None)",
    "property(H(), D(), H())",
    "classmethod(D())",
    "type(victim)(victim.func_code, globals(), 'f', (D(),))",
    "D().__call__",
    "steps().gi_frame",
    "victim.func_code",
    "type(sys)('m')",
    "Exception(D(), H())",
    "EnvironmentError(D(), H(), D())",
    "SyntaxError(D(), (D(), H(), H(), D()))",
    "UnicodeEncodeError('a', u'bc', 0, 1, 'd')",
    "_weakref.ref(keep([H()])[0], hook)",
    "_weakref.proxy(keep([H()])[0], hook)",
    "_functools.partial(H(), D(), a=D())",
    "operator.itemgetter(H(), D())",
    "operator.methodcaller('write', D())",
    "itertools.chain(H(), keep(items()))",
    "itertools.cycle(H())",
    "itertools.groupby(keep(items()), H())",
    "keep(itertools.tee(H()))[0]",
    "itertools.izip(H(), steps())",
    "itertools.izip_longest(H(), keep(items()))",
    "itertools.imap(H(), H())",
    "itertools.islice(H(), 1, 4)",
    "itertools.product(H(), H())",
    "itertools.count(H(), D())",
    "cStringIO.StringIO()",
    "cStringIO.StringIO(keep(bytearray('a\\nb')))",
    "_io.BytesIO('a\\nb')",
    "_io.StringIO(u'a\\nb')",
    "_io.BufferedReader(keep(H()))",
    "_io.BufferedWriter(keep(H()), 2)",
    "_io.BufferedRandom(keep(H()), 2)",
    "_io.BufferedRWPair(H(), H())",
    "_io.IncrementalNewlineDecoder(None, True)",
    "sub(_io._RawIOBase)",
    "_struct.Struct('i?d')",
    "_sre.compile('', 0, [21, 0, 2, 21, 1, 1], 1, H(), H())",
    "_sre.compile('', 0, [21, 0, 2, 21, 1, 1], 1, H(), H()).match(keep(bytearray('ab')))",
    "_random.Random(1)",
    "datetime.datetime(2000, 1, 1, tzinfo=type('Zone', (datetime.tzinfo,), dict(callbacks, value=1))())",
    "datetime.timedelta(1)",
    "_ast.Expression(_ast.Num(1, lineno=H(), col_offset=D()))",
    "sys.stdout",
    "__builtins__",
    "sys",
    "gc",
    "operator",
    "itertools",
    "_functools",
    "_collections",
    "_codecs",
    "_struct",
    "_weakref",
    "_io",
    "array",
    "datetime",
    "__import__('_heapq')",
    "__import__('_bisect')",
    "__import__('math')",
    "__import__('marshal')",
    "__import__('binascii')",
    "__import__('_warnings')",
    "__import__('unicodedata')",
    "__import__('_md5').new()",
};
static Members members[Py_COUNT(subjects)];

/* The context is the index of the subject that `x` was last given. */
static void write_subject(ScriptWriter *script) {
    int *subject = script->context, code = script_byte(script) % SUBJECT_CODES;
    *subject = code < Py_COUNT(subjects) ? code : 0;
    script_expand(script, subjects[*subject]);
}

static const char *rule_for(PyParameterKind kind) {
    if (kind <= PY_KIND_DOUBLE || (kind >= PY_KIND_INTEGER && kind <= PY_KIND_REAL))
        return "$number";
    if (kind <= PY_KIND_WRITABLE || kind == PY_KIND_TEXT || kind == PY_KIND_NAME || kind == PY_KIND_FORMAT)
        return "$text";
    return kind == PY_KIND_ENCODING ? "'ascii'" : kind == PY_KIND_ERRORS ? "'hook'" : "$any";
}

static void write_arguments(ScriptWriter *script, const PySignature *signature) {
    int optional = signature->count - signature->required + 3 * signature->has_rest;
    int count = signature->required + script_byte(script) % (optional + 1);
    for (int i = 0; i < count; i++) {
        script_expand(script, i ? ", " : "");
        script_expand(script, rule_for(signature->parameters[Py_MIN(i, signature->count)].kind));
    }
}

static void write_member(ScriptWriter *script) {
    const Member *member = members_choose(&members[*(int *)script->context], script_word(script, 2));
    if (!member->is_callable) {
        bytes_format(script->program, "touch(x, '%s'", member->name);
        return script_expand(script, "$change)");
    }
    bool is_keyword = span_equal(span_of_text(member->name), span_of_text("print"));
    bytes_format(script->program, is_keyword ? "getattr(x, '%s')(" : "x.%s(", member->name);
    if (member->signature)
        write_arguments(script, member->signature);
    for (int i = 0; !member->signature && i < member->operands; i++)
        script_expand(script, "$any, ");
    script_expand(script, ")");
}

static const Rule rules[] = {
    {"setting", 4, CHOICES("pass", "y, x = x, $subject", "x = $subject", "y = $container")},
    {"statement", 4, CHOICES("r = $member", "r = $member; r = list(itertools.islice(r, 9))", "$operation")},
    {"change", 4, CHOICES("", ", $any", ", $text", ", delete=True")},
    {"operation", 64,
     CHOICES("r = x[$index]", "x[$index] = $any", "del x[$index]", "r = x $operator $any",
             "r = $any $operator x", "x $inplace= $any", "r = $any $comparison $any", "r = $function($any)",
             "r = [i for i in $any]", "r, r = $any", "r = victim(*$any)", "r = victim(**$any)",
             "r = $text % $any", "print $any,", "print >>$any, $any", "r = ($any).a", "($any).a = $any",
             "del ($any).a", "x.__class__ = $class", "x.__bases__ = $class,", "x.__dict__ = $any",
             "r = type('T', ($class,), $any)", "raise $any, $any",
             "exec 'a = b; del a' in keep({'b': D()}), $any",
             "exec 'from a import *' in keep({'__builtins__': $any})", "sys.settrace(tracer); victim()",
             "sys.setprofile(tracer); victim()", "sys.settrace(tracer); r = list(steps())",
             "r = sorted($any, $any, $any)", "x.sort(key=lambda i: hook(i))", "x.sort(lambda a, b: hook(-1))",
             "del kept[:]; r = None", "gc.collect()",
             "r = D(); r.cycle = r, W(), steps(); r = None; gc.collect()", "r = {$any: $any, $any: $any}",
             "r = ($text).$coding('ascii', 'hook')", "r = compile($any, 'a', 'eval')", "r = next(x)")},
    {"mischief", 32,
     CHOICES("empty()", "grow()", "shrink()", "close()", "strip()", "empty(); grow()", "$statement",
             "$statement", "raise KeyError", "empty(); raise KeyError",
             "empty(); x = y = r = None; del kept[:]", "gc.collect()", "empty(); gc.collect()",
             "frame.f_locals.clear()", "frame.f_lineno += $small % 7 - 3",
             "sys.settrace(None); sys.setprofile(None); del frame.f_trace", "sys.exc_clear()",
             "sys.stdout = sys.stderr = D()", "sys.modules.clear()", "del H.__eq__, H.__call__, H.__iter__")},
    {"skip", 8, CHOICES("0", "1", "2", "3", "4", "6", "9", "$byte")},
    {"times", 4, CHOICES("1", "2", "9")},
    {"any", 16,
     CHOICES("H()", "x", "y", "r", "D()", "W()", "$container", "$container", "$number", "$text", "$class",
             "old()", "H($text)", "None", "slice($number, $number, $number)")},
    {"container", 16,
     CHOICES("keep(items())", "keep(table())", "keep(set(items()))", "tuple(items())",
             "keep(bytearray('abc'))", "keep(_collections.deque(items()))", "keep(steps())",
             "keep([keep([$any, $any]), $any])", "keep({'a': $any, sub(str, 'b'): $any})",
             "keep([$text, $text])", "keep([$number, $number])", "sub(list, items())", "sub(dict, table())")},
    {"number", 8, CHOICES("H()", "H($small)", "D(0)", "0", "2", "-1", "sub(int, 1)", "$any")},
    {"text", 16,
     CHOICES("'a'", "'hook'", "u'b\\xe9'", "keep(bytearray('ab'))", "sub(str, 'a')", "sub(unicode, 'a')",
             "'%s%r'", "'%(a)s%(b)d'", "'\\xff\\n'", "keep(array.array('c', 'ab'))", "'i'", "$any")},
    {"class", 8, CHOICES("H", "keep(owner())", "old().__class__", "list", "type(x)", "KeyError")},
    {"index", 4, CHOICES("$any", "$number:$number", "$number:$number:$number", "::$number")},
    {"operator", 16, CHOICES("+", "*", "-", "&", "|", "^", "%", "**", "<<")},
    {"inplace", 8, CHOICES("+", "*", "-", "&", "|", "^")},
    {"comparison", 4, CHOICES("==", "<", "in", ">=")},
    {"function", 16,
     CHOICES("repr", "str", "hash", "list", "tuple", "dict", "set", "bytearray", "sum", "max", "dir",
             "unicode", "''.join", "'{0} {0.a} {0[0]}'.format")},
    {"coding", 2, CHOICES("encode", "decode")},
    {"subject", .write = write_subject},
    {"member", .write = write_member},
    {0},
};

static const Grammar grammar = {"x = items()\n",
                                "try: arm(None, 0, 0); $setting\n"
                                "except Exception: pass\n"
                                "def act(): global x, y, r; $mischief\n"
                                "try: arm(act, $skip, $times); $statement\n"
                                "except Exception: pass\n",
                                rules};

static void discard(void *context, int stream, const char *bytes, size_t size) {
}

/* The globals of a new interpreter that has run the prelude, or NULL. */
static PyObject *lend_prepared_globals(void) {
    PyObject *globals =
        PyInterpreter_Open(&(PyConfig){.sink = discard}) == 0 ? PyInterpreter_LendMain() : NULL;
    return globals && prelude_run_in(globals) == 0 ? globals : NULL;
}

static PyObject *compile(const char *source, PyParseMode mode) {
    PyObject *code = PyCompile_Source(&(PySource){source, strlen(source), PROGRAM_NAME, mode}, &(int){0});
    if (!code && PyErr_ExceptionMatches(PyExc_SyntaxError))
        target_finding("wrong error", "the target's own program does not compile", source);
    return code;
}

static void survey_subjects(void) {
    PyObject *globals = lend_prepared_globals();
    for (Py_ssize_t i = 0; i < Py_COUNT(subjects); i++) {
        Py_AUTO PyObject *expression = globals ? compile(subjects[i], PY_MODE_EVAL) : NULL;
        Py_AUTO PyObject *subject = expression ? PyEval_EvalCode(expression, globals, NULL) : NULL;
        if (!subject)
            target_finding("wrong error", "a subject cannot be made", subjects[i]);
        members[i] = members_of(subject);
    }
}

static void start(void) {
    PyCore_BeginRun(&(PyLimits){0});
    survey_subjects();
    PyInterpreter_Close();
    PyCore_Reset();
}

static void describe(Span input, Bytes *program) {
    modes_spell(modes_read(input), program);
    bytes_format(program, "%s\n", fuzz_targets_reentry_prelude_py);
    script_translate(&grammar, input, &(int){0}, program);
}

static void run_after_prelude(const char *source) {
    Py_AUTO PyObject *code = lend_prepared_globals() ? compile(source, PY_MODE_EXEC) : NULL;
    target_counters->valid += code && PyInterpreter_RunCode(code) == 0 && !Py_IsStopped();
    target_note_stop();
}

static void run(Span input) {
    AUTO_BYTES program = {0};
    script_translate(&grammar, input, &(int){0}, &program);
    PyCore_BeginRun(TARGET_LIMITS);
    run_after_prelude(program.data);
    PyLedger_CheckObjects();
    PyInterpreter_Close();
    PyCore_Reset();
}

static void run_quickly(Span input) {
    script_run_quickly(&grammar, input, &(int){0});
}

/* The first loads the modules that are subjects. The second fails if a run has closed a stream. */
static const char quick_prelude[] =
    "map(__import__, '_heapq _bisect math marshal binascii _warnings unicodedata _md5'.split())";
static const char renewal[] = "sys.stdout.write(''); plan, kept, y = [None, 0, 0], [], {}; x = items()";

FUZZ_TARGET("reentry", run, describe, .prelude = fuzz_targets_reentry_prelude_py,
            .modes = PY_HOSTILE_COLLECT | PY_HOSTILE_POOLS_OFF | PY_HOSTILE_TINY, .start = start,
            .drives_py27 = true, .quick = {run_quickly, quick_prelude, renewal, .is_exposed = true});
