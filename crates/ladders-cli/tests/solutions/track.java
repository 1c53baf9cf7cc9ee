package contest.y2003;

import java.util.Map;
import java.util.Scanner;

/** The class has a package, and a name that is not the file's. */
public class SnakesAndLadders {
    static final Map<Integer, Integer> JUMPS = Map.of(9, 34, 40, 64, 67, 86, 54, 19, 90, 48, 99, 77);

    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        int square = 1;
        while (square != 100) {
            int roll = input.nextInt();
            if (roll == 0) {
                System.out.println("You Quit!");
                return;
            }
            if (square + roll <= 100) {
                square = JUMPS.getOrDefault(square + roll, square + roll);
            }
            System.out.println("You are now on square " + square);
        }
        System.out.println("You Win!");
    }
}
