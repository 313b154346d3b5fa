# Fields, conversions and nested specs of format().


def show(function, *args, **kwargs):
    try:
        print repr(function(*args, **kwargs))
    except Exception as error:
        print '%s: %s' % (type(error).__name__, error)


class Echo(object):
    part = [10, {'key': 'deep'}]

    def __format__(self, spec):
        return repr(spec)


for kind in str, unicode:
    for template in ['{}{}', '{1}{0}{1}', '{{{0}}}', '{e:any thing}', '{e.part[1][key]!r:>9}', '{0:{fill}^{1}}',
                     '{0:.1}|{0:4s}|', '{}{0}', '{0}{}', '{2}', '{absent}', '{', 'a}', '{0', '{0!}', '{0!x}',
                     '{0!rs}', '{0.}', '{0[}', '{0[0]x}', '{0:{1:{1}}}', '{0:+}', '{0:05}', '{0:d}',
                     '{99999999999999999999}']:
        show(kind(template).format, 'ab', 7, e=Echo(), fill='*')
show('{}'.format, u'\u20ac')
show(u'{:\u20ac<3}'.format, u'a')
# py27: perturb=16 variant=8
