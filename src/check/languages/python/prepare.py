# A mark mustn't depend on a pause, or on annotations, which Python 3.14 no longer evaluates and older ones may refuse.
def prepare():
    import __future__, importlib.machinery as machinery, os, time

    def sleep(seconds):
        if seconds < 0:
            raise ValueError("sleep length must be non-negative")

    def source_to_code(loader, source, path, *others, **options):
        if os.path.abspath(path).startswith(folder):
            return compile(source, path, "exec", __future__.annotations.compiler_flag)
        return usual(loader, source, path, *others, **options)

    folder, usual = os.getcwd() + os.sep, machinery.SourceFileLoader.source_to_code
    machinery.SourceFileLoader.source_to_code = source_to_code
    # A learner who runs their own program in the handout gets their pauses.
    if "FIZZBUZZ_PAUSES" not in os.environ:
        time.sleep = sleep

prepare()
del prepare
