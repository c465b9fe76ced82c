print("Bizz Buzz")
top = int(input("Number: "))
n = 1
while n <= top:
    if n % 3 == 0:
        print("Bizz")
    elif top % 5 == 0:
        print("Buzz")
    else:
        print(n)
    n += 1
