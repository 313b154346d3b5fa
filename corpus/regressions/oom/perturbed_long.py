# py27: perturb=8 variant=1
# Perturbing a number that is too large for an int.
compile("2 ** 70", "", "eval").co_consts
