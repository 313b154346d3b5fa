# Each name, container, cell, frame and bound method holds exactly one reference.
import sys


class Thing(object):
    def method(self):
        pass


thing = Thing()
base = sys.getrefcount(thing)


def show(what):
    print what, sys.getrefcount(thing) - base


def closure(value):
    return lambda: value


def generator(value):
    yield value


for make in [lambda: thing, lambda: [thing] * 3, lambda: (thing, thing), lambda: {thing: thing}, lambda: {thing},
             lambda: thing.method, lambda: closure(thing), lambda: generator(thing), lambda: slice(thing),
             lambda: lambda default=thing: 0, lambda: iter([thing])]:
    holder = make()
    show(type(holder).__name__)
    del holder
    show('released')
