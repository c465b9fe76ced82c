print("Bizz Buzz")
