# Runs the trials of one scenario, and writes any of them as a program that stands alone. trials.c adds the call.
#
# A scenario is a program in one of three forms:
#   - Methods return through hook(). There is a trial for each callback of the last statement, each group of changes
#     and each way to return, and one in which the callback raises.
#   - "# one of:" starts each of two lists of lines. There is a trial for each pair of lines. With "# compare", what the
#     trials print is also compared with the reference.
#   - "# in turn:" starts a list of lines, each a trial. They share one run of the set-up, which reads `depth`.
# The line "trial N" is printed before each, so the last one names the trial that crashed. "refused N MESSAGE" follows
# one that ends with a RuntimeError or a ValueError.

MOST_CALLBACKS, RAISES, TRIAL_SECONDS, SCREENING_LIMIT = 8, -1, 0.15, 60
PRINTING_ERRORS = 'except Exception as error: print repr(error)'


def say(text):
    stdout.write(text)
    stdout.flush()


def run_quietly(code, names):
    """Returns the message if a guard refused to go on."""
    try:
        exec code in names
    except (RuntimeError, ValueError) as error:
        if type(error) in (RuntimeError, ValueError) and map(type, error.args) == [str]:
            return error.args[0].partition('\n')[0]
    except BaseException:
        pass


compiled = {}


def code_of(text):
    if text not in compiled:
        try:
            compiled[text] = compile(text + '\n', 'program.py', 'exec', 0, True)
        except SyntaxError:
            compiled[text] = compile('', 'program.py', 'exec')
    return compiled[text]


class Scenario(object):
    """A subclass has `trials`, each a pair of its traits and its details. Trials are skipped once two with one of their
    traits have failed, or one with all of them."""

    def __init__(self, lines):
        statements = top_statements(lines)
        count = 0
        while count < len(statements) - 1 and statements[count].startswith(('import ', 'class ', 'def ')):
            count += 1
        self.definitions, self.setup = '\n'.join(statements[:count]), statements[count:]
        self.shared = None

    def define(self, afresh=False):
        if self.shared is None or afresh:
            self.shared = {'__name__': '__main__', 'hook': self.hook, 'depth': SCREENING_DEPTH}
            run_quietly(code_of(self.definitions), self.shared)
        return dict(self.shared)

    def hook(self, *results):
        return results[0]

    def program(self, *parts):
        lines = [line for part in parts for text in part for line in text.split('\n') if line]
        words = ''.join([c if c.isalnum() or c == '_' else ' ' for c in '\n'.join(lines[1:])]).split()
        if lines and lines[0].startswith('import '):
            used = [name for name in lines[0][7:].split(', ') if name.partition('.')[0] in words]
            lines[:1] = ['import ' + ', '.join(used)] if used else []
        return '\n'.join(lines) + '\n'


class Pairs(Scenario):
    def __init__(self, lines):
        first, second = [place for place, line in enumerate(lines) if line == ONE_OF]
        Scenario.__init__(self, lines[:first] + ['pass'])
        self.trials = [((use,), (choice, use)) for choice in lines[first + 1:second] for use in lines[second + 1:]]
        self.setup_code = code_of('\n'.join(self.setup[:-1]))

    def run(self, choice, use):
        names = self.define()
        limit_time()
        for code in self.setup_code, code_of(choice), code_of(use):
            refusal = run_quietly(code, names)
        names.clear()
        return refusal

    def programs(self, choice, use):
        for middle in [choice], guarded(choice):
            yield self.program([self.definitions], self.setup[:-1], middle, [use])

    def comparisons(self, pairs):
        """A program for each use, which prints what comes of it after each choice."""
        for use in sorted(set([use for _, use in pairs])):
            lines = sum([[NEXT_PART] + self.setup[:-1] + [choice, 'try: ' + use, PRINTING_ERRORS]
                         for choice, other in pairs if other == use], [])
            yield COMPARED + '\n' + self.program([self.definitions], lines)


def deepened(text):
    return text.replace('(depth)', '(%d)' % FULL_DEPTH)


class InTurn(Scenario):
    def __init__(self, lines):
        start = lines.index(IN_TURN)
        Scenario.__init__(self, lines[:start])
        self.trials = [((use,), (use,)) for use in lines[start + 1:]]
        self.names = None

    def run(self, use):
        limit_time()
        if self.names is None:
            prepare_stack()
            self.names = self.define()
            run_quietly(code_of('\n'.join(self.setup)), self.names)
        run_quietly(code_of(use), self.names)

    def programs(self, use):
        """A function is needed only to make a second object."""
        head, setup = deepened(self.definitions), map(deepened, self.setup)
        before, _, body = head.partition('def nest():\n')
        raising = ['__import__("sys").setrecursionlimit(10**6)'] * RAISES_RECURSION_LIMIT
        # The collector would take most of the time, going through the levels again and again.
        quicker = ['__import__("gc").disable()'] * (not RAISES_RECURSION_LIMIT)
        if 'nest()' in use or self.setup != ['x = nest()']:
            yield self.program([head], quicker, setup, raising, [use])
        else:
            yield self.program([before.rstrip()], quicker, [line[4:] for line in body.split('\n')[:-1]], raising, [use])


class Callbacks(Scenario):
    def __init__(self, lines):
        Scenario.__init__(self, lines)
        self.action = self.setup.pop()
        # No frame starts between arming and the action, since a trace function would be called for it.
        self.code = code_of('\n'.join(self.setup + ['__trial__.countdown, __trial__.fired = __trial__.armed', 'try:'] +
                                      [' ' + line for line in self.action.split('\n')] +
                                      ['finally: __trial__.countdown, __trial__.fired = 0, None']))
        self.restores = any([word in line for line in lines for word in GLOBAL_STATE])
        self.bound = sorted(set([name for name in [line.partition(' = ')[0] for line in self.setup] if name.isalnum()]))
        self.calls, self.countdown, self.fired = [], 0, None
        self.trials = []

    def hook(self, *results):
        self.countdown -= 1
        if self.fired is not None and self.countdown < 0:
            self.fired.append((sys._getframe(1).f_lineno, len(results)))
        if self.countdown != 0:
            return results[0]
        for statement in self.changes:
            run_quietly(code_of(statement), self.names)
        for name in self.bound:
            self.names.pop(name, None)
        if self.way == RAISES:
            raise ValueError
        return results[self.way]

    def plan(self):
        """Counts the callbacks with a harmless run, and finds the changes with another."""
        self.run(0, [], 0, self.calls)
        names = self.define()
        run_quietly(code_of('\n'.join(self.setup)), names)
        groups = find_changes(self.setup, self.action, names) if self.calls else {}
        self.finish(names)
        counts, chosen = {}, []
        for number, (line, ways) in enumerate(self.calls):
            counts[line] = counts.get(line, 0) + 1
            if counts[line] <= 2 or number == len(self.calls) - 1:
                chosen.append((counts[line], number + 1, line, ways))
        for _, number, line, ways in sorted(chosen)[:MOST_CALLBACKS]:
            self.trials.append(((line, 'raise'), (number, [], RAISES)))
            for group in sorted(set(groups) - set(['view'] * (number != 1))):
                others = range(1, ways) + [RAISES] if group in ('empty', 'class', 'init again', 'repeat') else []
                self.trials += [((line, group), (number, groups[group], way)) for way in [0] + others]

    def run(self, number, changes, way, calls=None):
        limit_time()
        changes_classes = bool(changes) and changes[-1].endswith('.collect(1)')
        self.names, self.changes, self.way, self.armed = self.define(), changes, way, (number, calls)
        self.names['__trial__'] = self
        refusal = run_quietly(self.code, self.names)
        self.finish(self.names)
        if changes_classes:
            self.define(True)
        return refusal

    def finish(self, names):
        if self.restores:
            restore_interpreter()
        names.clear()

    def with_change(self, number, change, way, counts):
        """The program in which that callback makes the change: every time, or only when its turn comes."""
        site = self.calls[number - 1][0]
        lines = self.definitions.split('\n')
        before, results, after = split_hook(lines[site - 1])
        head, indent = before[:-len(' return ')], ' ' * (before.index('def') + 4)
        body = change + ['raise ValueError' if way == RAISES else 'return ' + results[way] + after]
        if counts:
            body = ['if turns and turns.pop():'] + ['    ' + line for line in body] + ['return ' + results[0] + after]
        lines = map(default_results, lines)
        lines[site - 1:site] = [head] + [indent + line for line in body]
        turn = [line for line, _ in self.calls[:number]].count(site)
        return self.program(lines, ['turns = []'] * counts, self.setup,
                            ['turns = %r' % ([1] + [0] * (turn - 1))] * counts,
                            [self.action])

    def programs(self, number, changes, way):
        """From the shortest, which may not fail, to the most faithful."""
        unbinding = ['globals().pop(%r, 0)' % name for name in self.bound]
        for counts in False, True:
            for change in changes[::-1][:8]:
                if counts or change != self.action:
                    yield self.with_change(number, change.split('\n'), way, counts)
        for change in changes[::-1][:8]:
            yield self.with_change(number, change.split('\n') + unbinding, way, True)
        yield self.with_change(number, sum(map(guarded, changes), []) + unbinding, way, True)


def limit_time(seconds=TRIAL_SECONDS):
    """Only a subject needs this. py27 has budgets."""
    if HAS_HOST:
        signal = sys.modules.get('signal') or __import__('signal')
        signal.setitimer(signal.ITIMER_VIRTUAL, seconds)


def prepare_stack():
    """On a small stack, recursion shows with objects that are far quicker to make."""
    undo.append((sys.setrecursionlimit, [sys.getrecursionlimit()]))
    sys.setrecursionlimit(10**6 if RAISES_RECURSION_LIMIT else SCREENING_LIMIT)
    if HAS_HOST:
        resource = __import__('resource')
        soft, hard = resource.getrlimit(resource.RLIMIT_STACK)
        resource.setrlimit(resource.RLIMIT_STACK, (SCREENING_STACK, hard))
        undo.append((resource.setrlimit, [resource.RLIMIT_STACK, (soft, hard)]))


undo = [(limit_time, [0])]


def read_scenario(source):
    lines = [line.rstrip().expandtabs() for line in source.replace('\xef\xbb\xbf', '', 1).splitlines()]
    lines = [line for line in lines if line and (line.lstrip()[0] != '#' or line in (ONE_OF, IN_TURN))]
    compile('\n'.join(lines) + '\n', 'program.py', 'exec', 0, True)  # what does not compile is not checked
    if IN_TURN in lines:
        return InTurn(lines)
    if lines.count(ONE_OF) == 2:
        return Pairs(lines)
    scenario = Callbacks(lines or ['pass'])
    scenario.plan()
    return scenario


def trials_left(scenario, failed):
    """The number and the details of each trial that is not skipped. Trial 0 is the harmless run."""
    trials = [((), None)] + scenario.trials
    failures = [trials[number][0] for number in failed if number < len(trials)]
    failed_traits = sum(failures, ())
    return [(number, details) for number, (traits, details) in enumerate(trials) if number and
            (not failures or traits not in failures and max(map(failed_traits.count, traits)) < 2)]


def run_trials(source, start, stop, failed):
    """`failed` has the numbers of the trials that have failed."""
    say('\ntrial 0\n')
    scenario = read_scenario(source)
    for number, details in trials_left(scenario, failed):
        if start <= number < stop:
            say('\ntrial %d\n' % number)
            refusal = scenario.run(*details)
            if refusal:
                say('\nrefused %d %s\n' % (number, refusal))
    for function, arguments in undo:
        function(*arguments)
    say('\ntrials done\n')


def run_trials_with_timer(*arguments):
    """For the reference, when it runs the code that was written for py27."""
    global HAS_HOST
    HAS_HOST = True
    run_trials(*arguments)


def send(programs):
    for text in programs:
        say('\nprogram %d\n%s' % (len(text), text))
    limit_time(0)


def write_comparison(source, failed, unfinished):
    scenario = read_scenario(source)
    if isinstance(scenario, Pairs):
        send(scenario.comparisons([pair for number, pair in trials_left(scenario, failed) if number not in unfinished]))


def write_programs(source, number):
    if number:
        scenario = read_scenario(source)
        programs = scenario.programs(*scenario.trials[number - 1][1])
    else:
        programs = ['\n'.join([default_results(line) for line in source.split('\n') if not line.startswith('#')])]
    send(programs)
