for n in range(1, 101):
    if n % 15 == 0:
        print("FizzBuzz")
        continue
    if n % 3 == 0:
        print("Fizz")
        continue
    if n % 5 == 0:
        print("Buzz")
    print(n)
