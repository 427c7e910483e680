// Reads a function's arguments as JSON, and prints its answer. It comes before the solution, whose macros would reach it.
#include <cstdio>
#include <string>
#include <vector>

namespace gridbreak {

using Number = int;
using Numbers = std::vector<int>;
using RowsOfNumbers = std::vector<Numbers>;
using Strings = std::vector<std::string>;
using RowsOfChars = std::vector<std::vector<char>>;

// Past white space.
inline int NextSymbol() {
    int symbol = std::getchar();
    while (symbol == ' ' || symbol == '\n' || symbol == '\r') symbol = std::getchar();
    return symbol;
}

inline void Parse(int &number) {
    if (std::scanf("%d", &number) != 1) number = 0;
}

inline void Parse(std::string &text) {
    NextSymbol();
    for (int symbol = std::getchar(); symbol != '"' && symbol != EOF; symbol = std::getchar()) text += char(symbol);
}

inline void Parse(char &symbol) {
    std::string text;
    Parse(text);
    symbol = text[0];
}

// No array of an input is empty.
template <class Item>
void Parse(std::vector<Item> &items) {
    NextSymbol();
    do {
        items.emplace_back();
        Parse(items.back());
    } while (NextSymbol() == ',');
    // A solution that reads past the end must not be saved by spare room.
    items.shrink_to_fit();
}

inline std::string Json(bool value) { return value ? "true" : "false"; }

inline std::string Json(const std::string &text) { return '"' + text + '"'; }

template <class Value>
std::string Json(Value number) {
    return std::to_string(number);
}

template <class Item>
std::string Json(const std::vector<Item> &items) {
    std::string text = "[";
    for (const Item &item : items) text += (text.size() > 1 ? "," : "") + Json(item);
    return text + "]";
}

// The mark ends it too, since a stream may flush what the solution printed only later.
template <class Value>
void Answer(const Value &answer) {
    std::printf("\x1e%s\x1e", Json(answer).c_str());
    std::fflush(stdout);
}

}  // namespace gridbreak
