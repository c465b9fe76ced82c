/** Runs many copies of a learner's program in turn. The classes of copy 7 have names that end in _7. */
public class FizzbuzzBatch {
  static final int COPIES = Integer.parseInt("" + "__COPIES__"), TURNS = Integer.parseInt("" + "__TURNS__");
  static final int CHARACTERS = Integer.parseInt("" + "__CHARACTERS__");
  static final String CLASSES = "__CLASSES__", WANTED = "__WANTED__";
  static int turnsLeft;

  static class Ended extends Error {
    Ended(Object status) { super("" + status); }
  }

  static class Kept extends java.io.ByteArrayOutputStream {
    public void write(byte[] bytes, int start, int length) {
      if (size() > CHARACTERS) throw new Ended("spent");
      super.write(bytes, start, length);
    }
  }

  static boolean turn() {
    if (--turnsLeft < 0) throw new Ended("spent");
    return true;
  }

  static void exit(int status) { throw new Ended(status); }

  static void run(String classes, String[] args) throws Throwable {
    if (!WANTED.isEmpty()) {
      var call = new java.util.ArrayList<>(java.util.List.of(WANTED, classes));
      call.addAll(java.util.List.of(args));
      start("FizzbuzzCaller", call.toArray(new String[0]));
    } else {
      var call = new java.util.ArrayList<>(java.util.List.of(classes.split(" ")[0]));
      call.addAll(java.util.List.of(args));
      start("FizzbuzzLauncher", call.toArray(new String[0]));
    }
  }

  static void start(String name, String[] args) throws Throwable {
    var main = Class.forName(name).getMethod("main", String[].class);
    main.setAccessible(true);
    try {
      main.invoke(null, (Object) args);
    } catch (java.lang.reflect.InvocationTargetException thrown) {
      throw thrown.getCause();
    }
  }

  public static void main(String[] args) throws Exception {
    var replies = System.out;
    for (int copy = 0; copy < COPIES; copy++) {
      Kept output = new Kept();
      System.setIn(new java.io.ByteArrayInputStream(args[0].getBytes("UTF-8")));
      System.setOut(new java.io.PrintStream(output, false, "UTF-8"));
      System.setErr(new java.io.PrintStream(new Kept()));
      turnsLeft = TURNS;
      String ending = "0\4";
      try {
        run(CLASSES.replace("#", "_" + copy), java.util.Arrays.copyOfRange(args, 1, args.length));
      } catch (Ended ended) {
        ending = ended.getMessage() + "\4";
      } catch (Throwable thrown) {
        boolean isStarved = thrown.getClass() == java.util.NoSuchElementException.class;
        ending = (isStarved ? "starved\4" : "1\4") + thrown.getClass().getName();
      }
      replies.print("\2" + ending + "\3" + output.toString("UTF-8"));
    }
  }
}
