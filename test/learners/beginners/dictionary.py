words = {3: "Fizz", 5: "Buzz"}
for n in range(1, 101):
    said = ""
    for divisor, word in words.items():
        if n % divisor == 0:
            said = word
    print(said or n)
