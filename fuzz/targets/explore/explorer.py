# The explorer's process. It runs in the subject, takes operations in turn, and sends their scenarios to explorer.c.
#
# A request is a line with two sizes, and then the facts of earlier time slices and the name of an operation to favour.
# Either may be empty. A reply is a line with its size, and then records: each a letter, a size and a newline before
# a scenario (s) or facts (f). The work is done in a child, which may crash or hang.
import __builtin__
import gc
import marshal
import posix
import signal
import sys
from _functools import partial
from _random import Random
from time import clock

BATCH, ATTEMPT_SECONDS, VOCABULARY_DRAWS, SUBCLASS_SHARE = 6, 0.05, 600, 0.4
generator = Random(int(sys.argv[1]))
random = generator.random
AIMED = filter(None, sys.argv[2].split(','))
FOCUS = set(sys.argv[3].split())
COUNTS_REFERENCES = hasattr(sys, 'getrefcount')
facts = []


def choice(items):
    return items[int(random() * len(items))]


def tell(*fact):
    facts.append(fact)
    knowledge.learn(fact)


def record(letter, content):
    return '%s%d\n%s' % (letter, len(content), content)


def records_in(text):
    start = 0
    while start < len(text):
        end = text.index('\n', start) + 1
        size = int(text[start + 1:end])
        yield text[start], text[end:end + size]
        start = end + size


def learn_from(text):
    for letter, content in records_in(text):
        for fact in marshal.loads(content) if letter == 'f' else []:
            knowledge.learn(fact)


def facts_record():
    text = record('f', marshal.dumps(facts))
    del facts[:]
    return text


def scenario_record(operation, lines):
    return record('s', '# explore: %s\n%s\n' % (operation.name, '\n'.join(lines)))


class Watchdog(object):
    """Ends a child that hangs, and keeps what it was running for the parent to read."""

    def __init__(self):
        self.file = posix.open('attempt', posix.O_RDWR | posix.O_CREAT)
        self.operation = None

    def begin(self, tree):
        posix.lseek(self.file, 0, 0)
        posix.write(self.file, marshal.dumps((self.operation, tree)))
        signal.setitimer(signal.ITIMER_VIRTUAL, ATTEMPT_SECONDS)

    def last_attempt(self):
        posix.lseek(self.file, 0, 0)
        return marshal.loads(posix.read(self.file, 1 << 20))


def is_endless(tree):
    watchdog.begin(None)
    try:
        return len(zip(xrange(500), builder(tree)())) == 500
    except BaseException:
        return False


def note_maker(attempt, origin):
    kind = attempt.result
    if attempt.end != SUCCEEDED or '\n' in attempt.tree[0] or len(nodes(attempt.tree)) > MOST_NODES // 2:
        return
    if kind.__module__ == 'scenario' or not native_bases(kind) or kind.__name__ in UNSAFE_TYPES or is_plain_class(kind):
        return
    name, is_constructor = type_name(kind), words_in(origin)[-1] == kind.__name__ and '$' not in origin
    if name not in knowledge.makers:
        for fields in operations_of_type(kind):
            tell('operation', *fields)
    elif not is_constructor and any([Attempt(node).result is kind for _, node, _ in nodes(attempt.tree)[1:]]):
        return  # it may only pass that operand on
    if hasattr(kind, 'next') and name not in knowledge.endless and is_endless(attempt.tree):
        tell('endless', name)
    tell('maker', name, attempt.tree)
    head, _, arguments = attempt.tree[0].partition('(')
    if is_constructor and random() < SUBCLASS_SHARE:
        derived = ("type('S', (Mixin, %s), {})(%s" % (head, arguments),) + attempt.tree[1:]
        if Attempt(derived).end == SUCCEEDED:
            tell('maker', name, derived)


def note_results(operation, attempts):
    """Keeps a few ways to make each type, and a few steps that may change the receiver."""
    counts = {}
    for attempt in sorted(attempts, key=lambda attempt: len(nodes(attempt.tree)) * (0.3 + random())):
        counts[attempt.result] = count = counts.get(attempt.result, 0) + 1
        if attempt.end != SUCCEEDED:
            continue
        if count <= (MOST_MAKERS // 2 if operation.kind in (CONSTRUCTOR, MAKER) else 4) and ' = ' not in attempt.tree[0]:
            note_maker(attempt, operation.name)
        is_step = attempt.result is type(None) or attempt.tree[0].startswith(('$r.next', '$r.read', '$r.write'))
        if count <= 2 and is_step and operation.head.startswith('$r.'):
            tell('step', operation.owner, attempt.tree)


def scenarios_of(operation):
    if operation.kind == HALF_MADE:
        return list(half_made_scenarios(operation))
    if operation.kind == SYNTAX_TREE:
        return list(syntax_tree_scenarios(operation.head))
    if operation.kind == CYCLES:
        return cycle_scenarios(operation.head)
    if operation.kind == WRAPPER:
        return nesting_scenario(operation.keywords[0], 'x = ' + operation.head)
    attempts = CallSearch(operation).run()
    note_results(operation, attempts)
    writers = [sweep_programs] + [callback_scenarios, statement_scenarios, collector_scenarios, size_scenarios,
                                  nesting_scenarios, iteration_scenarios] * (not operation.is_due_for_sweep())
    return [scenario for writer in writers for scenario in writer(operation, attempts)]


def turn_weight(operation, scenarios):
    """An operation that gave nothing new waits longer for its next turn. Statements have many forms."""
    if operation.is_due_for_sweep():
        return 0
    if operation.kind in (WRAPPER, SYNTAX_TREE, CYCLES):
        return 20
    return 3 if not scenarios else 0.35 if operation.owner == 'statement' else 1


def work(operations, output):
    for operation in operations:
        watchdog.operation = operation.name
        watchdog.begin(None)
        scenarios = scenarios_of(operation)
        tell('turn', operation.name, turn_weight(operation, scenarios))
        posix.write(output, facts_record() + ''.join([scenario_record(operation, lines) for lines in scenarios]))


def run_batch(operations):
    """Returns the records. What crashed a child is a scenario too."""
    reading, writing = posix.pipe()
    child = posix.fork()
    if not child:
        try:
            quiet = posix.open('/dev/null', posix.O_RDWR)
            for stream in range(3):
                posix.dup2(quiet, stream)
            generator.jumpahead(1 + int(random() * 1e9))
            work(operations, writing)
            posix._exit(0)
        finally:
            posix._exit(1)
    posix.close(writing)
    text = ''.join(iter(partial(posix.read, reading, 1 << 16), ''))
    posix.close(reading)
    status = posix.waitpid(child, 0)[1]
    random()
    learn_from(text)
    name, tree = watchdog.last_attempt() if status else (None, None)
    if name in knowledge.operations:
        has_crashed = tree and status & 127 not in (0, signal.SIGVTALRM)
        tell('turn', name, 0.5 if has_crashed else 1)
        text += scenario_record(knowledge.operations[name],
                                without_callbacks(Writer().statement(tree))) if has_crashed else ''
    return text + facts_record()


def start():
    wanted = [name for name in AIMED or MODULES if knowledge.load(name)]
    map(knowledge.load, set(VOCABULARY_MODULES) - set(wanted))
    for name in CLASSES:
        if CLASSES[name][0].partition('.')[0] in scope or '.' not in CLASSES[name][0]:
            define_class(name)
    for name in wanted:
        for fields in operations_of_module(name):
            knowledge.learn_operation(*fields)
    if AIMED:
        return
    for kind, owner, heads in [(STATEMENT, 'statement', STATEMENTS), (MAKER, 'maker', MAKERS),
                               (SYNTAX_TREE, 'compile', SOURCES), (CYCLES, 'nesting', CYCLE_KINDS)]:
        for head in heads:
            knowledge.learn_operation(kind, head, owner)
    for first, wrapper in WRAPPERS:
        knowledge.learn_operation(WRAPPER, wrapper, 'nesting', (first,))
    for _ in range(VOCABULARY_DRAWS):
        tree = random_value(choice('nsbcccfo'))
        if tree[0][0] != '@':
            note_maker(Attempt(tree), 'vocabulary')
    signal.setitimer(signal.ITIMER_VIRTUAL, 0)
    del facts[:]


def serve(requests, replies):
    start()
    for header in iter(requests.readline, ''):
        facts_size, name_size = map(int, header.split())
        learn_from(requests.read(facts_size))
        favoured = knowledge.operations.get(requests.read(name_size))
        text = run_batch([favoured] if favoured else knowledge.next_operations(BATCH))
        replies.write('%d\n%s' % (len(text), text))
        replies.flush()


knowledge, watchdog = Knowledge(), Watchdog()
serve(open('/dev/fd/3', 'rb'), open('/dev/fd/4', 'wb'))
