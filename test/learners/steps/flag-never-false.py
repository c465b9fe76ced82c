for k in range(1, 101):
    three = False
    if k % 3 == 0:
        three == True
    if k % 5 == 0:
        five = True
    if three and five:
        print("FizzBuzz")
    elif three:
        print("Fizz")
    elif five:
        print("Buzz")
    else:
        print(k)
