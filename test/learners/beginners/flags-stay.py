fizz = False
buzz = False
for i in range(1, 101):
    if i % 3 == 0:
        fizz = True
    if i % 5 == 0:
        buzz = True
    if fizz and buzz:
        print("FizzBuzz")
    elif fizz:
        print("Fizz")
    elif buzz:
        print("Buzz")
    else:
        print(i)
