for (let i = 1; i <= 100; i++) {
  let say = i;
  if (i % 15 === 0) { let say = "FizzBuzz"; }
  else if (i % 3 === 0) { let say = "Fizz"; }
  else if (i % 5 === 0) { let say = "Buzz"; }
  console.log(say);
}
