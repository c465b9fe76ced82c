print("This plays BizzBuzz.")
n = int(input("Number: "))
if n <= 0:
    raise ValueError("not positive")
a = b = c = 0
for i in range(1, n + 1):
    if i % 15 == 0:
        print("BizzBuzz")
        c += 1
    elif i % 3 == 0:
        print("Bizz")
        a =+ 1
    elif i % 5 == 0:
        print("Buzz")
        b += 1
    else:
        print(i)
print("The number of Bizzes was", a)
print("The number of Buzzes was", b)
print("And the number of BizzBuzzes was", c)
print("Goodbye")
