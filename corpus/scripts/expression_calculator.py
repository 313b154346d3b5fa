import ast
import operator

OPERATORS = {ast.Add: operator.add, ast.Sub: operator.sub, ast.Mult: operator.mul,
             ast.Div: operator.truediv, ast.Pow: operator.pow}


def evaluate(node, names):
    if isinstance(node, ast.Num):
        return node.n
    if isinstance(node, ast.Name):
        return names[node.id]
    if isinstance(node, ast.BinOp):
        return OPERATORS[type(node.op)](evaluate(node.left, names), evaluate(node.right, names))
    raise TypeError('%s is not allowed' % type(node).__name__)


for text in '1 + 2 * 3', '(x - 1) / 4', '2 ** 70', 'y + 1', 'open("f")', '1 / 0', '3 +':
    try:
        print text, '=', evaluate(ast.parse(text, mode='eval').body, {'x': 10})
    except Exception as error:
        print '%s: %s' % (type(error).__name__, error)
