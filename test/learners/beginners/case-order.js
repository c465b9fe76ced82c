let i = 1;
while (i <= 100) {
  switch (true) {
    case i % 3 === 0: console.log("Fizz"); break;
    case i % 5 === 0: console.log("Buzz"); break;
    case i % 15 === 0: console.log("FizzBuzz"); break;
    default: console.log(i);
  }
  i++;
}
