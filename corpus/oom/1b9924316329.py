# Known difference: the prefixes in the context of an external entity have a fixed order, where CPython's Expat draws one for each parser.
import pyexpat


def show(context, *identifiers):
    print repr(context)
    return 1


parser = pyexpat.ParserCreate(namespace_separator=' ')
parser.ExternalEntityRefHandler = show
prefixes = ' '.join(['xmlns:p%d="u"' % number for number in range(20)])
parser.Parse('<!DOCTYPE a [<!ENTITY e SYSTEM "e">]><a %s>&e;</a>' % prefixes)
# py27: perturb=4 variant=9
