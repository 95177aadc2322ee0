// The table as a contest solution writes it: 64-bit arithmetic through iostream. Wrong past side 55,108.
#include <iostream>
#include <string>

int main(int, char** arguments) {
  const long long last = std::stoll(arguments[1]);
  for (long long n = 1; n <= last; ++n) {
    std::cout << n * n * (n * n - 1) / 2 - 4 * (n - 1) * (n - 2) << '\n';
  }
}
