# Calls a function. Whatever the rest of the file does, such as a demonstration, is silenced and can't fail it.
import __future__, ast, contextlib, io, os, sys, types, typing

def find(names, wanted):
    found = [value for name, value in names.items() if name.replace("_", "").lower() == wanted]
    for value in found:
        if callable(value) and not isinstance(value, type):
            return value
    for value in names.values():
        if isinstance(value, type) and value.__module__ == "solution":
            for name in dir(value):
                if name.replace("_", "").lower() == wanted:
                    needs_object = isinstance(vars(value).get(name), types.FunctionType)
                    return getattr(value() if needs_object else value, name)

class NoInput(io.StringIO):
    """A demonstration that asks again until it gets a number would never end, whatever errors it catches."""
    times_read = 0

    def readline(self, *_):
        self.times_read += 1
        return ""

    def may_go_on(self):
        if self.times_read > 100:
            raise EOFError
        return True


def with_way_out(statement):
    for node in ast.walk(statement):
        if isinstance(node, ast.While):
            way_out = ast.Call(ast.Name("_may_go_on", ast.Load()), [], [])
            node.test = ast.copy_location(ast.BoolOp(ast.And(), [way_out, node.test]), node.test)
    return ast.fix_missing_locations(ast.Module([statement], []))


def call(source, path, wanted, inputs):
    flags = __future__.annotations.compiler_flag
    compile(source, path, "exec")
    module = sys.modules["solution"] = types.ModuleType("solution")
    module.__file__ = path
    vars(module).update({name: getattr(typing, name) for name in ("List", "Optional", "Union", "Dict", "Tuple")})
    lacking = None
    sys.stdin = no_input = NoInput()
    module._may_go_on = no_input.may_go_on
    for statement in ast.parse(source).body:
        with contextlib.suppress(BaseException), contextlib.redirect_stdout(io.StringIO()):
            try:
                exec(compile(with_way_out(statement), path, "exec", flags), vars(module))
            except ModuleNotFoundError as error:
                lacking = error
        no_input.times_read = 0
    function = find(dict(vars(module)), wanted)
    if function is None and lacking:
        raise lacking
    if function is None:
        return ["missing"]
    try:
        result = function(*(int(each) if each.lstrip("-").isdigit() else each for each in inputs))
    except NameError as error:
        raise (lacking or error) from None
    if result is None:
        return ["nothing"]
    is_list = hasattr(result, "__iter__") and not isinstance(result, (str, dict))
    values = list(result) if is_list else [result]
    kind = ("list" if is_list else "value") + ("" if all(isinstance(each, str) for each in values) else " of numbers")
    return [kind, *map(str, values)]

def result_of(*call_of):
    return "\x1e" + "\x1f".join(call(*call_of))

def main(path, wanted, *inputs):
    sys.argv[:] = [path]
    sys.path.insert(0, os.path.dirname(os.path.abspath(path)))
    with open(path, encoding="utf-8") as file:
        source = file.read()
    print(result_of(source, path, wanted, inputs), end="")
