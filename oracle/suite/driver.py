"""Runs one module of the reference's Lib/test and journals each test.

usage: driver.py LIBRARY MODULE JOURNAL [WORD]

The journal has a line "start ID" before each test, and "pass ID", "fail ID" or "skip ID" after it. Details follow
on lines that start with "| ". Tests that it holds already are left out, so that a run resumes after a crash.
With a WORD, only tests whose ID contains it are run.
"""
import sys

library, module_name, journal_path = sys.argv[1:4]
word = ''.join(sys.argv[4:])
del sys.argv[1:]

with open(journal_path) as earlier:
    finished = set([line.split()[1] for line in earlier if line.startswith('start ')])
journal = open(journal_path, 'a', 0)


def note(event, name, details=''):
    if isinstance(details, unicode):
        details = details.encode('utf-8')
    lines = ['| %s\n' % line for line in details.splitlines()]
    journal.write('%s %s\n%s' % (event, name, ''.join(lines)))


# Another implementation has a library of its own, but is held to the reference's tests.
sys.modules['test'] = type(sys)('test')
vars(sys.modules['test']).update(__path__=[library + '/test'], __file__=library + '/test/__init__.py')

import unittest
from test import test_support as support

sys.modules['test'].test_support = support
times_seen = {}


def unique_name(test):
    """Some modules run a test more than once."""
    name = '_'.join(test.id().split())
    prefix = 'test.%s.' % module_name
    if name.startswith(prefix):
        name = name[len(prefix):]
    times_seen[name] = times = times_seen.get(name, 0) + 1
    return name if times == 1 else '%s#%d' % (name, times)


class Journal(unittest.TestResult):
    def __init__(self, names):
        unittest.TestResult.__init__(self)
        self.names = names

    def startTest(self, test):
        self.name = self.names[id(test)].pop(0)
        note('start', self.name)

    def addSuccess(self, test):
        note('pass', self.name)

    def addError(self, test, error):
        # A fixture of a class or a module fails outside any test.
        name = self.name if id(test) in self.names else unique_name(test)
        note('fail', name, self._exc_info_to_string(error, test))

    addFailure = addError

    def addSkip(self, test, reason):
        note('skip', self.name if id(test) in self.names else unique_name(test), 'skipped: %s' % reason)

    def addExpectedFailure(self, test, error):
        self.addSkip(test, 'an expected failure')

    def addUnexpectedSuccess(self, test):
        self.addSkip(test, 'an unexpected success')


def leaves(suite):
    if not isinstance(suite, unittest.TestSuite):
        return [suite]
    return [leaf for part in suite for leaf in leaves(part)]


def run_suite(suite):
    chosen, names = [], {}
    for test in leaves(suite):
        name = unique_name(test)
        if word in name and name not in finished:
            chosen.append(test)
            names.setdefault(id(test), []).append(name)
    unittest.TestSuite(chosen).run(Journal(names))


def run_doctest(module, verbosity=None):
    import doctest
    finder = doctest.DocTestFinder(exclude_empty=False)
    run_suite(doctest.DocTestSuite(module, test_finder=finder))
    return 0, sum(len(test.examples) for test in finder.find(module))


def ignore_wording():
    """Another implementation must raise the same types, but may word its errors as it likes."""
    import doctest
    unittest.TestCase.assertRaisesRegexp = lambda self, kind, _, *call, **named: self.assertRaises(kind, *call, **named)
    run = doctest.DocTestRunner.run

    def run_leniently(self, *arguments, **named):
        self.optionflags |= doctest.IGNORE_EXCEPTION_DETAIL
        return run(self, *arguments, **named)
    doctest.DocTestRunner.run = run_leniently


def main():
    if sys.subversion[0] != 'CPython' and '_internals' not in sys.builtin_module_names:
        ignore_wording()
    support.verbose = 0
    support.use_resources = []
    support._run_suite = run_suite
    support.run_doctest = run_doctest
    __import__('test.' + module_name)
    module = sys.modules['test.' + module_name]
    if hasattr(module, 'test_main'):
        module.test_main()
    else:
        run_suite(unittest.defaultTestLoader.loadTestsFromModule(module))
    if not times_seen:
        # The oldest modules test as they are imported.
        note('pass', '(import)')


try:
    main()
except Exception:
    import traceback
    note('fail', '(module)', traceback.format_exc())
