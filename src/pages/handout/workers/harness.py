"""Runs a job's script as `python -c` would, and then ends the process, however the script ends."""
import atexit, io, json, os, random, signal, sys, traceback


def finish(status):
    for stream in (sys.stdout, sys.__stdout__, sys.stderr):
        try:
            stream.flush()
        except BaseException:
            pass
    os._exit(status)


def status_of(script):
    try:
        exec(script, vars(sys.modules["__main__"]))
    except SystemExit as request:
        if request.code is None or isinstance(request.code, int):
            return (request.code or 0) % 256
        print(request.code, file=sys.stderr)
        return 1
    except BaseException as error:
        trace = error.__traceback__
        while trace and trace.tb_frame.f_code.co_filename.startswith("<"):
            trace = trace.tb_next
        report = "".join(traceback.format_exception(error.with_traceback(trace)))
        # The learner has never seen the folder that the program runs in.
        sys.stderr.write(report.replace('File "/tmp/work/', 'File "'))
        return 1
    return 0


def output(descriptor, is_buffered):
    raw = open(descriptor, "wb", buffering=-1 if is_buffered else 0, closefd=False)
    return io.TextIOWrapper(raw, "utf-8", "backslashreplace", write_through=not is_buffered)


def run():
    with open("/tmp/.job", encoding="utf-8") as file:
        script, args, is_buffered, pauses = json.load(file)
    if pauses:
        os.environ["FIZZBUZZ_PAUSES"] = "1"
    sys.argv[:] = ["-c", *args]
    sys.stdin = sys.__stdin__ = open(0, encoding="utf-8", closefd=False)
    sys.stdout = sys.__stdout__ = output(1, is_buffered)
    sys.stderr = sys.__stderr__ = output(2, False)
    random.seed()
    # No "except" can catch this, as it could a KeyboardInterrupt.
    signal.signal(signal.SIGINT, lambda *_: finish(130))
    status = status_of(script)
    atexit._run_exitfuncs()
    finish(status)


# As in the command's sandbox, only /tmp can be written to, and that is new for each run.
for folder, inner, files in os.walk("/"):
    inner[:] = [name for name in inner if name != "proc"]
    os.chmod(folder, 0o555)
os.chmod(sys.path[1], 0o444)

# The first traceback loads and compiles much. Done here, that is paid for once.
try:
    json.loads("{")
except ValueError as error:
    traceback.format_exception(error)
