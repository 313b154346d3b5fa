import inspect


class Mailer(object):
    """Sends messages."""

    def __init__(self, host, port=25):
        self.host, self.port = host, port

    def send(self, to, subject='', *files, **headers):
        """Send one message.

        Returns its number.
        """

    def close(self):
        """Hang up."""


print 'class', Mailer.__name__, '-', inspect.getdoc(Mailer)
for name, method in inspect.getmembers(Mailer, inspect.ismethod):
    print ' ', name + inspect.formatargspec(*inspect.getargspec(method))
    print '     ', (inspect.getdoc(method) or 'Not documented.').splitlines()[0]
print [cls.__name__ for cls in inspect.getmro(Mailer)]
print inspect.getsource(Mailer.close).strip()
