def divides(a, b):
    a % b == 0

for i in range(1, 101):
    if divides(i, 15):
        print("FizzBuzz")
    elif divides(i, 3):
        print("Fizz")
    elif divides(i, 5):
        print("Buzz")
    else:
        print(i)
