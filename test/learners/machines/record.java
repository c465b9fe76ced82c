import java.util.*;
public class Main {
  record Turn(int n) { String word() { return n % 15 == 0 ? "FizzBuzz" : n % 3 == 0 ? "Fizz" : n % 5 == 0 ? "Buzz" : "" + n; } }
  public static void main(String[] args) throws Exception {
    for (int n = 1; n <= 100; n++) System.out.println(new Turn(n).word());
  }
}
