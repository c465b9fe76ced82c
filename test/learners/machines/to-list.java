import java.util.*;
public class Main {
  public static void main(String[] args) throws Exception {
    java.util.stream.IntStream.rangeClosed(1, 100).mapToObj(n -> n % 15 == 0 ? "FizzBuzz" : n % 3 == 0 ? "Fizz" : n % 5 == 0 ? "Buzz" : "" + n)
      .toList().forEach(System.out::println);
  }
}
