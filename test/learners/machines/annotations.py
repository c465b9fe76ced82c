def words(last: int | None) -> list[str]:
    return ["Fizz" * (n % 3 == 0) + "Buzz" * (n % 5 == 0) or str(n) for n in range(1, last + 1)]

answers: list[str] = words(100)
print(*answers, sep="\n")
