// The number of smallest covers of n x n by queens, by plain backtracking: queen_covers dominating|total-dominating N
//
// It branches on the uncovered square that the fewest queens can cover, and counts the last queen without placing it.
// N is at most 13.
#include <array>
#include <cstdint>
#include <cstdlib>
#include <iostream>
#include <string>

struct Squares {
  std::array<uint64_t, 3> words{};

  void flip(int square) { words[square / 64] ^= uint64_t(1) << square % 64; }
  bool empty() const { return (words[0] | words[1] | words[2]) == 0; }
  int size() const {
    return __builtin_popcountll(words[0]) + __builtin_popcountll(words[1]) + __builtin_popcountll(words[2]);
  }
  int pop() {
    int word = words[0] ? 0 : words[1] ? 1 : 2;
    int square = 64 * word + __builtin_ctzll(words[word]);
    words[word] &= words[word] - 1;
    return square;
  }
  Squares operator&(const Squares& other) const {
    return {{words[0] & other.words[0], words[1] & other.words[1], words[2] & other.words[2]}};
  }
  Squares operator~() const { return {{~words[0], ~words[1], ~words[2]}}; }
};

// What a queen on each square covers, which is also where the queens stand that cover it.
Squares reach[13 * 13];

uint64_t covers(Squares uncovered, Squares open, int queens) {
  if (uncovered.empty()) return 1;
  Squares rest = uncovered;
  if (queens == 1) {
    while (!rest.empty() && !open.empty()) open = open & reach[rest.pop()];
    return open.size();
  }
  Squares branches = open & reach[rest.pop()];
  while (queens > 2 && !rest.empty()) {
    Squares other = open & reach[rest.pop()];
    if (other.size() < branches.size()) branches = other;
  }
  uint64_t count = 0;
  while (!branches.empty()) {
    int square = branches.pop();
    open.flip(square);
    count += covers(uncovered & ~reach[square], open, queens - 1);
  }
  return count;
}

int main(int argc, char** argv) {
  if (argc != 3) return 2;
  const bool is_total = std::string(argv[1]) == "total-dominating";
  const int n = std::atoi(argv[2]);
  Squares board;
  for (int from = 0; from < n * n; from++) {
    board.flip(from);
    for (int to = 0; to < n * n; to++) {
      int down = std::abs(from / n - to / n), across = std::abs(from % n - to % n);
      if ((down == 0 || across == 0 || down == across) && !(is_total && from == to)) reach[from].flip(to);
    }
  }
  uint64_t count = 0;
  for (int queens = 1; count == 0 && queens <= n; queens++) count = covers(board, board, queens);
  std::cout << count << '\n';
}
