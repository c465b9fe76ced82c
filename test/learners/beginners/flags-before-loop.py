i = 1
fizz = i % 3 == 0
buzz = i % 5 == 0
while i <= 100:
    if fizz and buzz:
        print("FizzBuzz")
    elif fizz:
        print("Fizz")
    elif buzz:
        print("Buzz")
    else:
        print(i)
    i += 1
