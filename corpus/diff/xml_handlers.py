import pyexpat
parser = pyexpat.ParserCreate(None, ' ')
list1 = []
parser.StartElementHandler = parser.CharacterDataHandler = parser.ElementDeclHandler = lambda *event: list1.append(event)
parser.buffer_text = 1
print parser.Parse('<!DOCTYPE a [<!ELEMENT a (b|c)*><!ENTITY e "v">]><a xmlns="u" k="1">x&e;<b/></a>', 1)
print list1
