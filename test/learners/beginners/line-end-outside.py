for n in range(1, 101):
    if n % 3 == 0:
        print("Fizz", end="")
    if n % 5 == 0:
        print("Buzz", end="")
    if n % 3 != 0 and n % 5 != 0:
        print(n, end="")
print()
