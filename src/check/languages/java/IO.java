/** What Java 25 has in java.lang. It holds no input back, so that each run begins afresh. */
class IO {
  static void print(Object value) { System.out.print(value); System.out.flush(); }
  static void println(Object value) { System.out.println(value); }
  static void println() { System.out.println(); }
  static String readln(String prompt) { print(prompt); return readln(); }

  static String readln() {
    StringBuilder line = new StringBuilder();
    try {
      for (int next; (next = System.in.read()) != '\n'; line.append((char) next)) {
        if (next < 0) return line.length() == 0 ? null : line.toString();
      }
      return new String(line.toString().getBytes("ISO-8859-1"), "UTF-8");
    } catch (java.io.IOException failure) {
      throw new java.io.UncheckedIOException(failure);
    }
  }
}
