x, y, n = map(int, input().split())
for i in range(1, n + 1):
    if x % i == 0 and y % i == 0:
        print("FizzBuzz")
    elif x % i == 0:
        print("Fizz")
    elif y % i == 0:
        print("Buzz")
    else:
        print(i)
