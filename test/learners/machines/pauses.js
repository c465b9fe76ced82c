let n = 0;
const timer = setInterval(() => {
  if (++n === 100) clearInterval(timer);
  console.log(n % 15 == 0 ? "FizzBuzz" : n % 3 == 0 ? "Fizz" : n % 5 == 0 ? "Buzz" : "" + n);
}, 500);
