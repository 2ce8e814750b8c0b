#pragma once

#include <set>
#include <string>
#include <tuple>
#include <utility>

#include "game/level/level.hpp"

namespace granary {

/// The step rules once more, straight from the manual and on strings, sharing nothing with the game's.
class PlainPuzzle {
public:
    explicit PlainPuzzle(const Level& level)
        : width_(level.width() + 2), need_(level.need), is_for_plates_(level.aim == Aim::plates) {
        start_.ground = all_tiles_text(level.map.cut({{-1, -1}, {level.width(), level.height()}}, Tile::wall));
        for (int at = 0; at < std::ssize(start_.ground); ++at) {
            char& tile = start_.ground[static_cast<std::size_t>(at)];
            if (tile == 'M') start_.mouse = at;
            if (tile == 'T') start_.tom = at;
            if (tile == 'S') start_.sacks.insert(at);
            if (is_among(tile, "MTS:~")) tile = '.';
        }
    }

    /// Nothing where there is no win.
    std::optional<std::size_t> fewest_moves() const {
        std::set<State> seen{start_};
        std::vector<State> layer{start_};
        for (std::size_t moves = 1; !layer.empty(); ++moves) {
            for (const State& before : std::exchange(layer, {})) {
                for (const int way : {1, -1, width_, -width_, 0}) {
                    State state = before;
                    const End end = play(state, way);
                    if (end == End::won) return moves;
                    if (end == End::goes_on && seen.insert(state).second) layer.push_back(state);
                }
            }
        }
        return std::nullopt;
    }

private:
    enum class End : std::uint8_t { goes_on, won, no_use };
    struct State {
        std::string ground;
        std::set<int> sacks;
        int mouse = 0;
        int tom = -1;
        int stored = 0;
        int grain = 0;
        bool has_key = false;

        char& at(int place) { return ground[static_cast<std::size_t>(place)]; }
        bool carries(int place) const { return place == mouse || place == tom || sacks.contains(place); }
        auto parts() const { return std::tie(ground, sacks, mouse, tom, stored, grain, has_key); }
        bool operator<(const State& other) const { return parts() < other.parts(); }
    };

    static bool is_among(char tile, std::string_view tiles) { return tiles.find(tile) != std::string_view::npos; }

    static bool is_shut(State& state, int place) {
        if (state.carries(place)) return false;
        for (int plate = 0; state.at(place) == 'P' && plate < std::ssize(state.ground); ++plate) {
            if (state.at(plate) == 'p' && !state.carries(plate)) return true;
        }
        return state.at(place) == '[';
    }
    static bool takes(State& state, int place) {
        return is_among(state.at(place), "._p%wGP[]") && !is_shut(state, place) && !state.carries(place);
    }
    bool admits(State& state, int place) const {
        if (state.at(place) == 'G') return state.stored >= need_.sacks && state.grain >= need_.grain;
        return !is_among(state.at(place), "#w") && (state.at(place) != 'X' || state.has_key) && !is_shut(state, place);
    }

    static void enter(State& state, int place) {
        if (state.at(state.mouse) == '%') state.at(state.mouse) = 'w';
        state.mouse = place;
        state.grain += state.at(place) == '*' ? 1 : 0;
        state.has_key = state.has_key || state.at(place) == 'x';
        if (is_among(state.at(place), "*x")) state.at(place) = '.';
        for (char& tile : state.ground) {
            if (state.at(place) == 'l' && is_among(tile, "[]")) tile = tile == '[' ? ']' : '[';
        }
    }

    End play(State& state, int way) const {
        if (way == 0 ? state.tom < 0 : !admits(state, state.mouse + way)) return End::no_use;
        if (int sack = state.mouse + way; way != 0 && state.sacks.contains(sack)) {
            if (!takes(state, sack + way)) return End::no_use;
            state.sacks.erase(sack);
            enter(state, sack);
            for (sack += way; state.at(sack) == '_' && takes(state, sack + way);) sack += way;
            state.stored += state.at(sack) == 'G' ? 1 : 0;
            if (!is_among(state.at(sack), "wG")) state.sacks.insert(sack);
            if (state.at(sack) == 'w') state.at(sack) = '.';
        } else if (way != 0) {
            do {
                enter(state, state.mouse + way);
                if (state.at(state.mouse) == 'G') return End::won;
                if (state.mouse == state.tom) return End::no_use;
            } while (state.at(state.mouse) == '_' && admits(state, state.mouse + way) &&
                     !state.sacks.contains(state.mouse + way));
        }
        const auto covered =
            std::count_if(state.sacks.begin(), state.sacks.end(), [&](int sack) { return state.at(sack) == 'p'; });
        if (is_for_plates_ && covered == std::count(state.ground.begin(), state.ground.end(), 'p')) return End::won;
        return chase(state) ? End::no_use : End::goes_on;
    }

    bool chase(State& state) const {
        const auto sign = [](int number) { return number > 0 ? 1 : number < 0 ? -1 : 0; };
        for (int turn = 0; turn < 2 && state.tom >= 0 && state.tom != state.mouse; ++turn) {
            for (const int way : {sign((state.mouse % width_) - (state.tom % width_)),
                                  width_ * sign((state.mouse / width_) - (state.tom / width_))}) {
                const int next = state.tom + way;
                if (way == 0 || is_among(state.at(next), "#wGX") || state.sacks.contains(next) || is_shut(state, next))
                    continue;
                state.tom = next;
                break;
            }
        }
        return state.tom == state.mouse;
    }

    int width_;
    Need need_;
    bool is_for_plates_;
    State start_;
};

}  // namespace granary
