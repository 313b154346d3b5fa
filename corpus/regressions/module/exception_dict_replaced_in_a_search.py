class Key(object):
    def __hash__(self):
        return hash('message')
    def __eq__(self, other):
        error.__dict__ = {}
        return False
error = Exception()
error.__dict__ = {Key(): 1}
error.message
