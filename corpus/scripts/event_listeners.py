import weakref


class Bus(object):
    def __init__(self):
        self.listeners = weakref.WeakValueDictionary()

    def publish(self, event):
        for name in sorted(self.listeners):
            self.listeners[name].notify(event)


class Window(object):
    def __init__(self, title, bus):
        self.title = title
        bus.listeners[title] = self

    def notify(self, event):
        print self.title, 'got', event


def closed(reference):
    print 'a window was closed'


bus = Bus()
editor, console = Window('editor', bus), Window('console', bus)
watcher = weakref.ref(console, closed)
bus.publish('save')
del console
bus.publish('quit')
print len(bus.listeners), 'listening;', watcher()
