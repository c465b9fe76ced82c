print("== Fizz Buzz ==")
limit = int(input("Enter limit [10 - 200]: "))
if limit < 10 or limit > 200:
    limit = int(input("Enter limit [10 - 200]: "))
for n in range(1, limit + 1):
    if n % 3 == 0 and n % 5 == 0:
        print("fizzbuzz", end=" ")
    elif n % 3 == 0:
        print("fizz", end=" ")
    elif n % 5 == 0:
        print("buzz", end=" ")
    else:
        print(n, end=" ")
    if n % 10 == 0:
        print()
for n in range(1, limit + 1):
    if n % 3 == 0 and n % 5 == 0:
        print("#", end=" ")
    elif n % 3 == 0:
        print("+", end=" ")
    elif n % 5 == 0:
        print("*", end=" ")
    else:
        print(".", end=" ")
    if n % 10 == 0:
        print()
