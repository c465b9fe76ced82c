# Runs many copies of a learner's program in turn. What calls a function stands above this.
import __future__, io, sys

class Spent(BaseException):
    pass

class Kept(io.StringIO):
    def write(self, text):
        if self.tell() > "__CHARACTERS__":
            raise Spent
        return super().write(text)

def turn():
    global turns_left
    turns_left -= 1
    if turns_left < 0:
        raise Spent
    return True

def run(source, wanted, args):
    if wanted:
        print(globals()["result_of"](source, "program.py", wanted, args), end="")
    else:
        exec(compile(source, "<string>", "exec", __future__.annotations.compiler_flag), {"__name__": "__main__"})

# An edit can make a text double in every turn. That must fail soon, and cost only its own copy.
if sys.platform == "linux":
    import resource
    resource.setrlimit(resource.RLIMIT_DATA, (2**26, 2**26))

typed, *args = sys.argv[1:]
replies = sys.stdout
vars(sys.modules["builtins"])["_fizzbuzz_turn"] = turn
for source in "__COPIES__":
    turns_left, status, error = "__TURNS__", 0, ""
    sys.stdin, sys.stderr, sys.argv = io.StringIO(typed), Kept(), ["program.py", *args]
    sys.stdout = output = Kept()
    try:
        run(source, "__WANTED__", args)
    except Spent:
        status = "spent"
    except EOFError:
        status = "starved"
    except SystemExit as request:
        status = int(bool(request.code))
    except Exception as raised:
        status, error = 1, type(raised).__name__
    replies.write(f"\2{status}\4{error}\3{'' if output.closed else output.getvalue()}")
    replies.flush()
sys.stdout = replies
