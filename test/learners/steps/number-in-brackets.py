for k in range(1, 100):
    if k % 15 == 0:
        print(f"FizzBuzz ({k})")
    elif k % 3 == 0:
        print(f"Fizz ({k})")
    elif k % 5 == 0:
        print(f"Buzz ({k})")
    else:
        print(k)
