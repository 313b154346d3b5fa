import copy


class Profile(object):
    def __init__(self, name, options):
        self.name = name
        self.options = options

    def __repr__(self):
        return 'Profile(%r, %r)' % (self.name, self.options)


base = Profile('base', {'paths': ['/usr/lib'], 'debug': False})
shallow = copy.copy(base)
deep = copy.deepcopy(base)
shallow.name, deep.name = 'shallow', 'deep'
base.options['paths'].append('/opt/lib')
deep.options['debug'] = True
for profile in base, shallow, deep:
    print profile
print 'shallow shares options:', shallow.options is base.options
print 'deep shares options:', deep.options is base.options
