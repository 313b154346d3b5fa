# Hand-made code whose operand is the last that its table or its size allows, and the first that they do not.
def host():
    a = b = None
    return lambda: (a, b)
LOAD, RETURN = 'd\0\0', 'S'
def attempt(opcode, operand, depth):
    text = LOAD * depth + chr(opcode) + chr(operand) + '\0' + LOAD + RETURN
    try:
        code = type(host.func_code)(0, 2, 8, 0, text, (None, 1), ('x', 'y'), ('p', 'q'), 'file', 'name', 1, '', (), ('a', 'b'))
        type(host)(code, {'x': 1, 'y': 2})()
    except Exception as error:
        print opcode, operand, type(error).__name__
for opcode in 90, 91, 95, 96, 97, 98, 100, 101, 106, 109, 116, 124, 125, 126, 135, 136, 137:
    for operand in 1, 2:
        attempt(opcode, operand, 2)
for operand in 10, 11:
    attempt(107, operand, 2)
for opcode in 93, 110, 120, 121, 122, 143:
    for operand in 0, 1, 3, 4:
        attempt(opcode, operand, 2)
for opcode in 111, 112, 113, 114, 115:
    for operand in 9, 10, 12, 13:
        attempt(opcode, operand, 2)
