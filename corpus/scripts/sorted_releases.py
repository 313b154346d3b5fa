import functools
import re


@functools.total_ordering
class Version(object):
    def __init__(self, text):
        numbers, self.tag = re.match(r'([\d.]+)(\w*)$', text).groups()
        self.numbers = tuple(int(part) for part in numbers.split('.'))

    def key(self):
        return self.numbers, self.tag or 'z'

    def __eq__(self, other):
        return self.key() == other.key()

    def __lt__(self, other):
        return self.key() < other.key()

    def __str__(self):
        return '.'.join(map(str, self.numbers)) + self.tag


versions = [Version(text) for text in '1.10 1.2 1.2rc1 0.9.8 2.0b2 1.2.1'.split()]
for version in sorted(versions):
    print version, 'supported' if version >= Version('1.2') else 'too old'
print 'newest stable:', max(version for version in versions if not version.tag)
