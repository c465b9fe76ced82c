import java.util.*;
public class Main {
  public static void main(String[] args) throws Exception {
    for (Integer n = 1; n <= 100; n++) System.out.println(switch (n) { case Integer k when k > 0 -> n % 15 == 0 ? "FizzBuzz" : n % 3 == 0 ? "Fizz" : n % 5 == 0 ? "Buzz" : "" + n; default -> ""; });
  }
}
