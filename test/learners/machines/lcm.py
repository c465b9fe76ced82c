import math
for n in range(1, 101):
    print("FizzBuzz" if n % math.lcm(3, 5) == 0 else "Fizz" if n % 3 == 0 else "Buzz" if n % 5 == 0 else n)
