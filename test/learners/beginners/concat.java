public class Main {
    public static void main(String[] args) {
        int i = 1;
        while (i <= 100) {
            String s = "";
            if (i % 3 == 0) s.concat("Fizz");
            if (i % 5 == 0) s.concat("Buzz");
            System.out.println(s.isEmpty() ? "" + i : s);
            i++;
        }
    }
}
