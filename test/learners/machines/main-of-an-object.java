class Game {
  void main(String[] args) {
    for (int n = 1; n <= 100; n++) System.out.println(n % 15 == 0 ? "FizzBuzz" : n % 3 == 0 ? "Fizz" : n % 5 == 0 ? "Buzz" : "" + n);
  }
}
