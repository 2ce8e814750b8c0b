#pragma once

#include <concepts>
#include <exception>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "game/level/grid.hpp"

namespace granary {

/// Fills the `{name}` in a message's text.
struct Argument {
    Argument(std::string argument_name, std::string_view text) : name(std::move(argument_name)), value(text) {}
    Argument(std::string argument_name, std::integral auto number)
        : name(std::move(argument_name)), value(std::to_string(number)), is_number(true) {}

    std::string name;
    std::string value;
    bool is_number = false;

    friend bool operator==(const Argument&, const Argument&) = default;
};

/// A place's `{x}` and `{y}`, whose digits are never grouped, and then the others.
inline std::vector<Argument> cell_arguments(Cell cell, std::vector<Argument> others = {}) {
    others.insert(others.begin(), {Argument("x", std::to_string(cell.x)), Argument("y", std::to_string(cell.y))});
    return others;
}

/// Something to tell the player, in no language yet. The key names a string in data/lang.
struct Message {
    std::string key;
    std::vector<Argument> arguments{};

    friend bool operator==(const Message&, const Message&) = default;
};

/// Thrown for what the player can put right, as against a fault in the game.
class Failure : public std::exception {
public:
    explicit Failure(Message message) : message_(std::move(message)) {}
    Failure(std::string key, std::vector<Argument> arguments) : message_{std::move(key), std::move(arguments)} {}

    const Message& message() const { return message_; }
    const char* what() const noexcept override { return message_.key.c_str(); }

private:
    Message message_;
};

}  // namespace granary
