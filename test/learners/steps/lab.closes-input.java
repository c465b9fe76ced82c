import java.util.Scanner;
public class Lab {
    public static void main(String[] args) {
        int limit = 0;
        while (limit < 10 || limit > 200) {
            try (Scanner keys = new Scanner(System.in)) {
                limit = keys.nextInt();
            }
        }
        for (int n = 1; n <= limit; n++) {
            String word = (n % 3 == 0 ? "fizz" : "") + (n % 5 == 0 ? "buzz" : "");
            System.out.print((word.isEmpty() ? "" + n : word) + (n % 10 == 0 ? "\n" : " "));
        }
    }
}
