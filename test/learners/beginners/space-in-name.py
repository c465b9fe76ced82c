for my number in range(1, 101):
    if my number % 15 == 0:
        print("FizzBuzz")
    elif my number % 3 == 0:
        print("Fizz")
    elif my number % 5 == 0:
        print("Buzz")
    else:
        print(my number)
