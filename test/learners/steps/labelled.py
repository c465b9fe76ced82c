for turn in range(1, 101):
    if turn % 15 == 0:
        print("Turn", turn, "FizzBuzz")
    elif turn % 5 == 0:
        print("Turn", turn, "Buzz")
    elif turn % 3 == 0:
        print("Turn", turn, "Fizz")
    else:
        print("Turn", turn)
