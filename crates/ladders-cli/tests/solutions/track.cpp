#include <iostream>

int main() {
    int square = 1, roll = 0;
    while (true) {
        std::cin >> roll;
        if (roll == 0) {
            std::cout << "You Quit!\n\n";
            return 0;
        }
        if (square + roll <= 100) square += roll;
        switch (square) {
            case 9: square = 34; break;
            case 40: square = 64; break;
            case 67: square = 86; break;
            case 54: square = 19; break;
            case 90: square = 48; break;
            case 99: square = 77; break;
        }
        std::cout << "You are now on square " << square << " \n";
        if (square == 100) {
            std::cout << "You Win!\n";
            return 0;
        }
    }
}
