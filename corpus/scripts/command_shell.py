import cmd
import shlex
from StringIO import StringIO


class Shopping(cmd.Cmd):
    prompt = ''
    use_rawinput = False
    items = []

    def do_add(self, line):
        """add ITEM...: put things on the list"""
        for item in shlex.split(line):
            self.items.append(item)
            print 'added', item

    def do_list(self, line):
        for number, item in enumerate(self.items, 1):
            print '%d. %s' % (number, item)

    def do_EOF(self, line):
        print 'bye'
        return True


session = StringIO('add milk "rye bread"\nhelp add\nremove milk\nlist\n')
Shopping(stdin=session).cmdloop()
