jumps = {9: 34, 40: 64, 67: 86, 54: 19, 90: 48, 99: 77}
square = 1
while True:
    roll = int(input())
    if roll == 0:
        print("You Quit!")
        break
    if square + roll <= 100:
        square = jumps.get(square + roll, square + roll)
    print("You are now on square", square)
    if square == 100:
        print("You Win!")
        break
