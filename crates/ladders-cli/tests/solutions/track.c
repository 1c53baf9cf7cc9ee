#include <stdio.h>

int main(void) {
    int jumps[101] = {[9] = 34, [40] = 64, [67] = 86, [54] = 19, [90] = 48, [99] = 77};
    int square = 1, roll;
    while (square != 100) {
        if (scanf("%d", &roll) != 1 || roll == 0) {
            puts("You Quit!");
            return 0;
        }
        if (square + roll <= 100) square += roll;
        if (jumps[square]) square = jumps[square];
        printf("You are now on square %d\n", square);
    }
    printf("You Win!");
    return 0;
}
