// Written for Java 25.
String word(int n) {
    if (n % 15 == 0) return "FizzBuzz";
    if (n % 3 == 0) return "Fizz";
    if (n % 5 == 0) return "Buzz";
    return "" + n;
}

List<String> unused = new ArrayList<>();

void main() {
    for (int n = 1; n <= 100; n++) {
        IO.println(word(n));
    }
}
