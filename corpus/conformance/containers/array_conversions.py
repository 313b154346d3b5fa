# How often an array converts an item, and a list that changes meanwhile.
import array


class Item(object):
    def __init__(self, change=int):
        self.change = change

    def __int__(self):
        print 'converted',
        self.change()
        return 1


for call in 'append(Item())', 'insert(0, Item())', 'extend([Item()])', 'fromlist([Item()])', '__setitem__(0, Item())':
    print eval('array.array("i", [7]).' + call)
for change in lambda: items.pop(), lambda: items.append(1), lambda: items.pop() / 0:
    numbers, items = array.array('i', [7]), [5, Item(change), 6]
    try:
        numbers.fromlist(items)
    except Exception as error:
        print repr(error), numbers
