def f():
    while 1:
        try:
            with a as b, c:
                if not (yield b): continue
                break
        except (D, E), e: return
        else: pass
        finally: g += 1
