class Class1:
    def __len__(self):
        1 / 0
    def __getitem__():
        0
map(4, Class1())
# py27: perturb=16 variant=12
