import getopt
import os
import sys

MOVES = {('new', 'pay'): 'paid', ('paid', 'ship'): 'shipped', ('shipped', 'return'): 'new'}


class Order:
    state = 'new'

    def __getattr__(self, action):
        if (self.state, action) not in MOVES:
            raise AttributeError, 'cannot %s an order that is %s' % (action, self.state)
        return lambda: setattr(self, 'state', MOVES[self.state, action])


def main(argv):
    options, actions = getopt.getopt(argv, 'n:', ['name='])
    name = dict(options).get('-n', os.environ.get('ORDER_NAME', 'order'))
    order = Order()
    for action in actions:
        try:
            getattr(order, action)()
        except AttributeError, error:
            print 'error:', error
        print name, 'is', order.state
    return 0


if __name__ == '__main__':
    sys.exit(main(sys.argv[1:] or ['-n', 'A17', 'ship', 'pay', 'pay', 'ship']))
