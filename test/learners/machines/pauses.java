import java.util.*;
public class Main {
  public static void main(String[] args) throws Exception {
    for (int n = 1; n <= 100; n++) { Thread.sleep(500); System.out.println(n % 15 == 0 ? "FizzBuzz" : n % 3 == 0 ? "Fizz" : n % 5 == 0 ? "Buzz" : "" + n); }
  }
}
