# A container is printed piece by piece, which a repr that prints or raises can tell.
from __future__ import print_function
import sys
class Chatty(object):
    def __repr__(self):
        sys.stdout.write('<asked>')
        return 'chatty'
class Broken(object):
    def __repr__(self):
        raise ValueError('no repr')
print([1, Chatty(), (Chatty(),), {2: Chatty()}])
try:
    print([1, Broken()])
except ValueError as error:
    print(' ...', error)
loop = [1]
loop.append({'loop': loop})
print(loop, repr(loop), sep=' = ', end='.\n')
for options in ({'sep': 1}, {'colour': 'red'}):
    try:
        print(1, 2, **options)
    except TypeError as error:
        print(error)
# py27: each
