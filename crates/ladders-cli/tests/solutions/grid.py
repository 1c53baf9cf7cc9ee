import check

example = [["."] * 10 for _ in range(10)]


def make_board(snakes, ladders, board):
    for lists, mark in [(snakes, "S"), (ladders, "L")]:
        for cells in lists:
            for cell in cells:
                row, column = divmod(cell - 1, 10)
                if row % 2 == 1:
                    column = 9 - column
                board[9 - row][column] = mark


check.set_screen("nothing")
check.expect("one cell", make_board([[55]], [], example), None)
print("tested")
