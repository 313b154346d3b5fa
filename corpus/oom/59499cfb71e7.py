class A(object):
    def f(self, *args):
        "Text."
        return args
    def __repr__(self): return 'an A'
    def __eq__(self, other): return True
    def __hash__(self): return 1
class B: pass

method = type(A.f)
print A.f, A().f, A().f.__doc__, A.f.__name__, A.f.im_self, A().f.im_class, A().f == A().f, A.f == A().f
print method(len, 'abc'), method(len, 'abc')(), method(dict, None, B)
print A.f.__get__(A(), A), A.f.__get__(B(), B), A().f.__get__(1)
for statement in ('A.f()', 'A.f(1)', 'A.f(B())', 'A.f(self=A())', 'method(int, None, B)(1)', 'method(1, 2)',
                  'method(len, None)', 'method()', 'method(len, 1, k=2)', 'A.f.x = 1', 'A.f.im_func = 1', 'A.f.x',
                  'hash(method(len, []))'):
    try:
        exec statement
    except (TypeError, AttributeError) as error:
        print type(error).__name__, error
# py27: perturb=16 variant=10
