void main() {
  int last = Integer.parseInt(IO.readln("How far? "));
  for (int n = 1; n <= last; n++) IO.println(n % 15 == 0 ? "FizzBuzz" : n % 3 == 0 ? "Fizz" : n % 5 == 0 ? "Buzz" : "" + n);
}
