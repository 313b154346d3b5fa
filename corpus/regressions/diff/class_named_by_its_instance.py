# A class whose name is its own instance is collected.
class Text(str):
    pass
Text.__name__ = Text("name")
