def with_branches():
    for k in range(1, 101):
        if k % 15 == 0:
            print("FizzBuzz")
        elif k % 3 == 0:
            print("Fizz")
        elif k % 5 == 0:
            print("Buzz")
        else:
            print(k)

def with_joining():
    "The same, more briefly"
    for k in range(1, 101):
        print("Fizz" * (k % 3 == 0) + "Buzz" * (k % 5 == 0) or k)

with_branches()
with_joining()
