FIZZ = 3
BUZZ = 5
for i in range(1, 101):
    if i / FIZZ == 0 and i / BUZZ == 0:
        print("FizzBuzz")
    elif i / FIZZ == 0:
        print("Fizz")
    elif i / BUZZ == 0:
        print("Buzz")
    else:
        print(i)
