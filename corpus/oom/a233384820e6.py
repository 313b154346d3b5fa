# Known difference: a csv reader or writer that is used in the middle of a record keeps the two records apart, where CPython mixes them.
import _csv, sys


class Writing(object):
    def __str__(self):
        writer.writerow(['inner'])
        return 'last'


writer = _csv.writer(sys.stdout)
writer.writerow(['first', Writing()])
# py27: perturb=7 variant=1
