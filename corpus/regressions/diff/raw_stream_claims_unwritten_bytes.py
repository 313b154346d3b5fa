import _io
class Raw(_io._RawIOBase):
    def __init__(self, *answers):
        self.answers = list(answers)
    def answer(self, default):
        return self.answers.pop(0)
    def readinto(self, room):
        return len(self.answer(0))
print Raw('a', '').read()
