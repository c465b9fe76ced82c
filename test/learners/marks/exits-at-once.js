for (let blank = 0; blank < 20000; blank++) process.stdout.write(" ");
for (let k = 1; k <= 100; k++) console.log((k % 3 ? "" : "Fizz") + (k % 5 ? "" : "Buzz") || k);
process.exit(0);
