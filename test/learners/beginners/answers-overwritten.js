let out = '';
for (let i = 1; i <= 100; i++) {
  if (i % 15 === 0) out += 'FizzBuzz\n';
  else if (i % 3 === 0) out += 'Fizz\n';
  else if (i % 5 === 0) out += 'Buzz\n';
  else out = i + '\n';
}
console.log(out.trim());
