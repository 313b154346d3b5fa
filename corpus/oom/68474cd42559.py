# Known difference: an empty record with an empty line terminator is written as '', where a new writer of CPython's writes None.
import _csv


class File(object):
    write = repr


print _csv.writer(File(), lineterminator='').writerow([])
# py27: perturb=7 variant=4
