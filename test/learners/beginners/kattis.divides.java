import java.util.Scanner;
public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int a = in.nextInt(), b = in.nextInt(), n = in.nextInt();
        for (int i = 1; i <= n; i++) {
            if (i % a == 0 && i % b == 0) System.out.println("FizzBuzz");
            else if (i / a == 0) System.out.println("Fizz");
            else if (i % b == 0) System.out.println("Buzz");
            else System.out.println(i);
        }
    }
}
