const fizzBuzz = (max) => {
  for (let i = 1; i <= max; i++) {
    if (i % 15 === 0) return "FizzBuzz";
    else if (i % 3 === 0) return "Fizz";
    else if (i % 5 === 0) return "Buzz";
    else return i;
  }
};
console.log(fizzBuzz(100));
