# select() takes as many descriptors, and as high a one, as an fd_set holds.
import os, select
r, w = os.pipe()
class Numbered(object):
    def __init__(self, number): self.number = number
    def fileno(self):
        print 'asked for', self.number
        return self.number
def attempt(*lists):
    try:
        print map(len, select.select(*lists + (0,)))
    except Exception as error:
        print type(error).__name__, error
os.dup2(w, 1023)
for number in 1023, 1024, 2 ** 31 - 1:
    attempt([], [number], [])
    attempt([], [], [Numbered(number), Numbered(r)])
for count in 1023, 1024, 1025:
    attempt([], [w] * count, [])
    attempt([r] * count, [w] * count, [r] * count)
attempt([], [w] * 1024 + [1024], [])
attempt([], [w] * 1024 + [Numbered(w), Numbered(w)], [])
attempt([], [w] * 1024 + ['a'], [])
