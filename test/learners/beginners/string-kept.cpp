#include <iostream>
#include <string>
int main() {
    std::string line;
    for (int i{1}; i <= 100; ++i) {
        if (i % 3 == 0) line += "Fizz";
        if (i % 5 == 0) line += "Buzz";
        if (line.empty()) line = std::to_string(i);
        std::cout << line << '\n';
    }
}
