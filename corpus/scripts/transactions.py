import sys
from contextlib import closing, contextmanager
from StringIO import StringIO


@contextmanager
def transaction(table):
    saved = dict(table)
    try:
        yield table
    except KeyError as error:
        table.clear()
        table.update(saved)
        print 'rolled back: no account', error
    else:
        print 'committed'


@contextmanager
def captured():
    original, sys.stdout = sys.stdout, StringIO()
    try:
        with closing(sys.stdout) as stream:
            yield stream
    finally:
        sys.stdout = original


accounts = {'ann': 50, 'bob': 20}
for payee in 'bob', 'eve':
    with transaction(accounts) as table:
        table['ann'] -= 15
        table[payee] += 15
    print sorted(accounts.items())
with captured() as stream:
    print 'quiet, please'
    text = stream.getvalue()
print 'captured', repr(text)
