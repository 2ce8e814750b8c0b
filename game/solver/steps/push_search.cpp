#include "game/solver/steps/push_search.hpp"

#include <deque>
#include <queue>
#include <utility>

#include "game/level/limits.hpp"
#include "game/solver/steps/sack_field.hpp"
#include "game/solver/steps/state_store.hpp"

namespace granary {
namespace {

/// A state is the mouse's place, and then the sacks' in order. The map has a border here, so that no step leaves it.
class PushSearch {
public:
    PushSearch(const World& world, PushOrder order, const Budget& budget)
        : stage_(*world.stage),
          order_(order),
          stored_before_(world.pieces.stored),
          field_(stage_),
          pacer_(budget),
          seen_(1 + world.pieces.sacks.all().size(), pacer_),
          rooms_(1 + world.pieces.sacks.all().size(), pacer_),
          map_(stage_.map.cut({{-1, -1}, {stage_.map.width(), stage_.map.height()}}, Tile::wall)),
          strides_{1, map_.width(), -1, -map_.width()},
          steps_(map_.tiles().size()),
          granaries_(find_all(stage_.map, Tile::granary)),
          state_{place_of_cell(world.last_centre)} {
        for (const Tile tile : map_.tiles())
            unwalked_.push_back(tile == Tile::wall || tile == Tile::granary ? kSolid : kUnseen);
        state_.insert(state_.end(), world.pieces.sacks.all().begin(), world.pieces.sacks.all().end());
        seen_.add(state_);
        open_.emplace(0, 0);
    }

    StepSearch run(std::size_t most_states) {
        most_states = std::min(most_states, StateStore::capacity(state_.size(), limits::kSearchBytes / 4));
        std::optional<Entry> best;  // a win's moves, and the state that its last walk starts from
        while (!open_.empty() &&
               (!best || (order_ == PushOrder::fewest_moves && open_.top().first < best->first * kRankOfAMove))) {
            if (seen_.size() > most_states || !pacer_.allows(static_cast<int>(steps_.size() / 8) + 8)) return {};
            const std::uint32_t number = open_.top().second;
            open_.pop();
            if (std::exchange(nodes_[number].is_done, true)) continue;
            walk_from(number);
            if (order_ == PushOrder::nearest && !is_new_room()) continue;
            if (const auto end = last_walk(number); end && (!best || nodes_[number].moves + end->steps < best->first))
                best = {nodes_[number].moves + end->steps, number};
            push_each(number);
        }
        if (!best) return {.proves_no_win = true, .states = seen_.size()};
        return {moves_to(best->second), order_ == PushOrder::fewest_moves};
    }

private:
    static constexpr int kUnseen = -1;
    static constexpr int kSolid = -2;
    static constexpr Place kStored = ~Place{0};
    static constexpr std::int64_t kRankOfAMove = 1 << 16;

    using Entry = std::pair<std::int64_t, std::uint32_t>;
    struct Node {
        std::uint32_t before = 0;
        int moves = 0;
        Direction push{};
        bool is_done = false;
    };
    /// A walk, and then one more move if it has any steps.
    struct Ending {
        int steps;
        Cell stand;
        Direction last;
    };

    std::size_t index_of(Cell cell) const { return map_.index_of(cell + Cell{1, 1}); }
    std::size_t beside(std::size_t index, Direction direction) const {
        return index + static_cast<std::size_t>(strides_[static_cast<std::size_t>(direction)]);
    }
    std::span<const Place> sacks() const { return std::span(state_).subspan(1); }
    int stored(std::span<const Place> places) const {
        return stored_before_ + static_cast<int>(std::count(places.begin(), places.end(), kStored));
    }

    void walk_from(std::uint32_t number) {
        state_.assign(seen_[number].begin(), seen_[number].end());
        steps_ = unwalked_;
        for (const Place sack : sacks()) {
            if (sack != kStored) steps_[index_of(cell_of_place(sack))] = kSolid;
        }
        walked_.assign(1, index_of(cell_of_place(state_[0])));
        steps_[walked_[0]] = 0;
        for (std::size_t next = 0; next < walked_.size(); ++next) {
            const std::size_t from = walked_[next];
            for (const Direction direction : kDirections) {
                if (steps_[beside(from, direction)] != kUnseen) continue;
                steps_[beside(from, direction)] = steps_[from] + 1;
                walked_.push_back(beside(from, direction));
            }
        }
    }

    /// Where the moves don't count, it is all one where in its room the mouse stands.
    bool is_new_room() {
        next_ = state_;
        next_[0] = static_cast<Word>(*std::min_element(walked_.begin(), walked_.end()));
        return rooms_.add(next_).second;
    }

    /// How the level is won from here without another push, if it is.
    std::optional<Ending> last_walk(std::uint32_t number) const {
        if (field_.pushes_left(sacks(), stored(sacks())) != 0) return std::nullopt;
        std::optional<Ending> nearest;
        for (const Direction direction : kDirections) {
            const Cell mouse = cell_of_place(state_[0]);
            // Plates that are covered from the start win at the first move.
            if (stage_.aim == Aim::plates && (number != 0 || steps_[index_of(mouse + direction)] == 1))
                return Ending{number == 0 ? 1 : 0, mouse, direction};
            for (const Cell granary : granaries_) {
                const Cell stand = granary + opposite(direction);
                const int steps = steps_[index_of(stand)] + 1;
                if (steps > 0 && (!nearest || steps < nearest->steps)) nearest = {steps, stand, direction};
            }
        }
        return nearest;
    }

    void push_each(std::uint32_t number) {
        for (std::size_t sack = 1; sack < state_.size() && state_[sack] != kStored; ++sack) {
            const Cell cell = cell_of_place(state_[sack]);
            for (const Direction direction : kDirections) {
                const int walk = steps_[beside(index_of(cell), opposite(direction))];
                const std::size_t ahead = beside(index_of(cell), direction);
                const bool stores = map_.tiles()[ahead] == Tile::granary;
                if (walk < 0 || (steps_[ahead] == kSolid && !stores)) continue;
                next_ = state_;
                next_[0] = state_[sack];
                next_[sack] = stores ? kStored : place_of_cell(cell + direction);
                std::sort(next_.begin() + 1, next_.end());
                offer({number, nodes_[number].moves + walk + 1, direction},
                      stores ? std::nullopt : std::optional(cell + direction));
            }
        }
    }

    void offer(const Node& node, std::optional<Cell> moved) {
        const auto places = std::span(next_).subspan(1);
        const auto pushes = field_.pushes_left(places, stored(places));
        if (!pushes || (moved && field_.is_frozen_for_good(places, *moved, stored(places)))) return;
        const auto [number, is_new] = seen_.add(next_);
        if (!is_new && (nodes_[number].is_done || nodes_[number].moves <= node.moves)) return;
        (is_new ? nodes_.emplace_back() : nodes_[number]) = node;
        const int first = order_ == PushOrder::fewest_moves ? node.moves + *pushes : *pushes;
        open_.emplace(
            (first * kRankOfAMove) +
                std::min<std::int64_t>(order_ == PushOrder::fewest_moves ? *pushes : node.moves, kRankOfAMove - 1),
            number);
    }

    /// Backwards, by the steps of the last walk.
    void add_walk(Moves& moves, Cell stand, Direction last) const {
        moves.push_back(move_of(last));
        for (std::size_t at = index_of(stand); steps_[at] > 0;) {
            const Direction back = *std::find_if(kDirections.begin(), kDirections.end(), [&](Direction each) {
                return steps_[beside(at, each)] == steps_[at] - 1;
            });
            moves.push_back(move_of(opposite(back)));
            at = beside(at, back);
        }
    }

    Moves moves_to(std::uint32_t number) {
        Moves moves;
        walk_from(number);
        if (const Ending end = last_walk(number).value(); end.steps > 0) add_walk(moves, end.stand, end.last);
        for (; number != 0; number = nodes_[number].before) {
            const Node& node = nodes_[number];
            walk_from(node.before);
            add_walk(moves, cell_of_place(seen_[number][0]) + opposite(node.push), node.push);
        }
        std::reverse(moves.begin(), moves.end());
        return moves;
    }

    const Stage& stage_;
    PushOrder order_;
    int stored_before_;
    SackField field_;
    Pacer pacer_;
    StateStore seen_;
    StateStore rooms_;
    Map map_;
    std::array<int, kDirections.size()> strides_;
    std::vector<int> unwalked_;
    std::vector<int> steps_;
    std::vector<std::size_t> walked_;
    std::vector<Cell> granaries_;
    std::vector<Word> state_;
    std::vector<Word> next_;
    std::deque<Node> nodes_{{}};
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open_;
};

}  // namespace

bool has_only_sacks(const Stage& stage) {
    constexpr std::array idle{Tile::road,    Tile::wall,       Tile::mud, Tile::mouse,
                              Tile::granary, Tile::false_wall, Tile::sack};
    return stage.census[Tile::sack] > 0 && stage.need.grain == 0 &&
           std::all_of(kTiles.begin(), kTiles.end(), [&](const TileInfo& row) {
               return stage.census[row.tile] == 0 || is_plate(row.tile) ||
                      std::find(idle.begin(), idle.end(), row.tile) != idle.end();
           });
}

StepSearch search_pushes(const World& world, PushOrder order, std::size_t most_states, const Budget& budget) {
    return PushSearch(world, order, budget).run(most_states);
}

}  // namespace granary
