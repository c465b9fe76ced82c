public class Main {
    static String say(int n) {
        if (n % 15 == 0) return "FizzBuzz";
        if (n % 3 == 0) return "Fizz";
        if (n % 5 == 0) return "Buzz";
        return "" + n;
    }
    public static void main(String[] args) {
        for (int i = 1; i <= 100; i++) System.out.println(say(int i));
    }
}
