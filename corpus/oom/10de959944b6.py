def g():
    try:
        print (yield 1)
    finally:
        print "end"
i = g()
print next(i)
i.send(2)
# py27: perturb=14 variant=3
