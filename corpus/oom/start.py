# py27: start-up fail=20
print u'{0:>8}'.format(2.5).split(), eval('[1, 2]')
