from itertools import batched
for ten in batched(range(1, 101), 10):
    for n in ten:
        print("Fizz" * (n % 3 == 0) + "Buzz" * (n % 5 == 0) or str(n))
