def is_multiple(n, d):
    return d % n == 0

for n in range(1, 101):
    if is_multiple(n, 15):
        print("FizzBuzz")
    elif is_multiple(n, 3):
        print("Fizz")
    elif is_multiple(n, 5):
        print("Buzz")
    else:
        print(n)
