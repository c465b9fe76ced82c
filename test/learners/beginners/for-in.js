const numbers = Array.from({ length: 100 }, (_, i) => i + 1);
for (const n in numbers) {
  if (n % 15 === 0) console.log("FizzBuzz");
  else if (n % 3 === 0) console.log("Fizz");
  else if (n % 5 === 0) console.log("Buzz");
  else console.log(n);
}
