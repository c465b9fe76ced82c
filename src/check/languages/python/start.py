# What `python FILE` does, for a file named by the first argument.
def start():
    import __future__, os, sys
    del sys.argv[0]
    path = globals()["__file__"] = os.path.abspath(sys.argv[0])
    sys.path[0] = os.path.dirname(path)
    with open(path, "rb") as file:
        return compile(file.read(), path, "exec", __future__.annotations.compiler_flag)

exec(globals().pop("start")())
