print("Bizz Buzz")
top = int(input("Number: "))
n = 1
while n <= top:
    a = 0
    b = 0
    c = 0
    if n % 15 == 0:
        print("BizzBuzz")
        c += 1
    elif n % 3 == 0:
        print("Bizz")
        a += 1
    elif n % 5 == 0:
        print("Buzz")
        b += 1
    else:
        print(n)
    n += 1
print("The number of Bizzes was", a)
print("The number of Buzzes was", b)
print("And the number of BizzBuzzes was", c)
