for turn in range(1, 101):
    said = ""
    if turn % 3 == 0:
        said = "Fizz"
    if turn % 5 == 0:
        said = said + "Buzz"
    else:
        said = turn
    print(said)
