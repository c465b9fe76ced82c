for n in range(1, 101):
    if isinstance(n, int | float):
        print("Fizz" * (n % 3 == 0) + "Buzz" * (n % 5 == 0) or str(n))
