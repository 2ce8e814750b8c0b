#include "game/solver/steps/room_search.hpp"

#include "game/solver/steps/cell_set.hpp"
#include "game/solver/steps/state_store.hpp"

namespace granary {
namespace {

/// Breadth-first from both ends, by pushes from the start and by pulls from the win. For each layout of the sacks it
/// keeps the set of cells where the mouse has stood, and so takes all of a layout's steps in one go.
template <std::size_t Words>
class RoomSearch {
public:
    /// Each row of the room is followed by a cell that is never used, so that no step leads round the edge.
    RoomSearch(const World& world, const Area& room, const Budget& budget)
        : room_(room), row_(room.width() + 1), pacer_(budget), numbers_(kKeyWords, pacer_) {
        Set sacks;
        room.each([&](Cell cell) {
            const Tile tile = world.tile_at(cell);
            const Set one = Set::of(number_of(cell));
            if (tile == Tile::granary) granaries_ = granaries_ | one;
            if (tile != Tile::granary && tile != Tile::wall) floor_ = floor_ | one;
            if (is_plate(tile) && world.stage->aim == Aim::plates) plates_ = plates_ | one;
            if (world.has_sack(cell)) sacks = sacks | one;
        });
        sack_count_ = sacks.size();
        mark_useful_cells(sacks);
        start_cell_ = Set::of(number_of(world.last_centre));
        reach(kFromStart, layout_of(sacks), start_cell_);
        won_cells_ = granaries_.empty() ? floor_ - plates_ : floor_ & around(granaries_);
        reach(kFromWin, layout_of(plates_), won_cells_);
        for (End& end : ends_) end.frontier = std::exchange(end.next, {});
    }

    StepSearch run(std::size_t most_layouts) {
        while (!meeting_) {
            const std::size_t side = ends_[kFromStart].frontier.size() <= ends_[kFromWin].frontier.size() ? 0 : 1;
            End& end = ends_[side];
            if (end.frontier.empty()) return {.proves_no_win = true, .states = positions_seen(side)};
            ++end.moves;
            for (const Front& front : end.frontier) {
                if (layouts_.size() > most_layouts || !pacer_.allows()) return {};
                side == kFromStart ? push_from(front) : pull_from(front);
                if (meeting_) break;
            }
            std::swap(end.frontier, end.next);
            end.next.clear();
        }
        return {moves_through(*meeting_), true};
    }

private:
    using Set = CellSet<Words>;
    static constexpr std::size_t kKeyWords = sizeof(Set) / sizeof(Word);
    static constexpr std::size_t kFromStart = 0;
    static constexpr std::size_t kFromWin = 1;
    static constexpr std::uint32_t kNone = ~0U;

    struct Layout {
        Set sacks;
        std::array<Set, 2> seen{};                        // from each end
        std::array<std::uint32_t, 2> place_in_next{};     // if the front there is its own
        std::array<std::uint32_t, 2> last{kNone, kNone};  // of its arrivals
    };
    struct Position {
        std::uint32_t layout;
        int cell;
    };
    /// A push or a pull that was the first way to a position.
    struct Arrival {
        Position from;
        int cell;
        int moves;
        std::uint32_t earlier;  // at the same layout
    };
    struct Front {
        std::uint32_t layout;
        Set cells;
    };
    struct End {
        std::vector<Front> frontier;
        std::vector<Front> next;
        int moves = 0;
    };

    int number_of(Cell cell) const { return ((cell.y - room_.first.y) * row_) + cell.x - room_.first.x; }
    std::array<int, 4> strides() const { return {1, row_, -1, -row_}; }
    Set around(const Set& cells) const {
        return cells.shifted(1) | cells.shifted(-1) | cells.shifted(row_) | cells.shifted(-row_);
    }

    /// A sack is of use only where one can get to, and from where it can get to the end.
    void mark_useful_cells(Set reached) {
        Set ending = plates_ | granaries_;
        for (Set before; before != (reached | ending) || useful_ != (reached & ending);) {
            before = reached | ending;
            useful_ = reached & ending;
            for (const int stride : strides()) {
                const Set pushable = floor_ & floor_.shifted(stride);
                reached = reached | ((reached & pushable).shifted(stride) & (floor_ | granaries_));
                ending = ending | (ending.shifted(-stride) & pushable);
            }
        }
    }

    /// Whether sacks hold one another fast, off the plates.
    bool is_frozen(Set sacks) const {
        for (Set before; before != sacks;) {
            before = sacks;
            const Set open = (floor_ | granaries_) - sacks;
            for (const int stride : {1, row_})
                sacks = sacks - (open.shifted(stride) & open.shifted(-stride) &
                                 (useful_.shifted(stride) | useful_.shifted(-stride)));
        }
        return !(sacks - plates_).empty();
    }

    std::uint32_t layout_of(const Set& sacks) {
        const auto [number, is_new] = numbers_.add(std::bit_cast<std::array<Word, kKeyWords>>(sacks));
        if (is_new) layouts_.push_back({sacks});
        return number;
    }

    /// False if the mouse has stood on them all.
    bool reach(std::size_t side, std::uint32_t number, Set cells) {
        Layout& layout = layouts_[number];
        cells = cells - layout.seen[side];
        if (cells.empty()) return false;
        layout.seen[side] = layout.seen[side] | cells;
        (cells & layout.seen[1 - side]).each([&](int cell) { meeting_ = {number, cell}; });
        std::vector<Front>& next = ends_[side].next;
        std::uint32_t& place = layout.place_in_next[side];
        if (place < next.size() && next[place].layout == number) {
            next[place].cells = next[place].cells | cells;
        } else {
            place = static_cast<std::uint32_t>(next.size());
            next.push_back({number, cells});
        }
        return true;
    }

    void arrive(std::size_t side, Position from, const Set& sacks, int cell) {
        pacer_.allows();
        const std::uint32_t number = layout_of(sacks);
        if (!reach(side, number, Set::of(cell))) return;
        const auto own = static_cast<std::uint32_t>(arrivals_.size());
        arrivals_.push_back({from, cell, ends_[side].moves, std::exchange(layouts_[number].last[side], own)});
    }

    void push_from(const Front& front) {
        const Set sacks = layouts_[front.layout].sacks;
        const Set near = around(front.cells);
        reach(kFromStart, front.layout, (near & floor_) - sacks);
        if ((near & sacks).empty()) return;
        for (const int stride : strides()) {
            (front.cells.shifted(stride) & sacks & (useful_ - sacks).shifted(-stride)).each([&](int sack) {
                const Set after = (sacks | Set::of(sack + stride)) - Set::of(sack) - granaries_;
                if (!is_frozen(after)) arrive(kFromStart, {front.layout, sack - stride}, after, sack);
            });
        }
    }

    void pull_from(const Front& front) {
        const Set sacks = layouts_[front.layout].sacks;
        const Set open = floor_ - sacks;
        const Set near = around(front.cells);
        reach(kFromWin, front.layout, near & open);
        const Set sources = granaries_.empty() || sacks.size() == sack_count_ ? sacks : sacks | granaries_;
        if ((near & sources).empty()) return;
        for (const int stride : strides()) {
            (front.cells & useful_ & sources.shifted(-stride) & open.shifted(stride)).each([&](int mouse) {
                arrive(kFromWin, {front.layout, mouse}, (sacks | Set::of(mouse)) - Set::of(mouse + stride),
                       mouse - stride);
            });
        }
    }

    std::size_t positions_seen(std::size_t side) const {
        std::size_t count = 0;
        for (const Layout& layout : layouts_) count += static_cast<std::size_t>(layout.seen[side].size());
        return count;
    }

    /// The mouse's cells from a position back to that end. Walks aren't stored, so they are found again here.
    std::vector<int> trail(std::size_t side, Position at) const {
        std::vector<int> cells{at.cell};
        for (int moves = ends_[side].moves; moves > 0;) {
            const Layout& layout = layouts_[at.layout];
            std::vector<Set> within{Set::of(at.cell)};  // so many steps of it
            while (std::ssize(within) <= moves)
                within.push_back(within.back() | ((around(within.back()) & floor_) - layout.sacks));
            const auto leads_here = [&](const Arrival& arrival) {
                return arrival.moves <= moves &&
                       within[static_cast<std::size_t>(moves - arrival.moves)].contains(arrival.cell);
            };
            std::uint32_t entry = layout.last[side];
            while (entry != kNone && !leads_here(arrivals_[entry])) entry = arrivals_[entry].earlier;

            const Set ends = entry == kNone ? origins(side) : Set::of(arrivals_[entry].cell);
            const std::vector<int> walk = walk_out(within, ends);
            cells.insert(cells.end(), walk.rbegin() + 1, walk.rend());
            if (entry == kNone) break;
            at = arrivals_[entry].from;
            moves = arrivals_[entry].moves - 1;
            cells.push_back(at.cell);
        }
        return cells;
    }

    Set origins(std::size_t side) const { return side == kFromWin ? won_cells_ : start_cell_; }

    /// From the nearest of `ends` to the middle of the rings.
    std::vector<int> walk_out(const std::vector<Set>& within, Set ends) const {
        std::vector<int> walk;
        auto ring = std::find_if(within.begin(), within.end(), [&](const Set& set) { return !(set & ends).empty(); });
        for (++ring; ring != within.begin(); ends = around(Set::of(walk.back()))) {
            walk.emplace_back();
            (*--ring & ends).each([&](int cell) { walk.back() = cell; });
        }
        return walk;
    }

    Moves moves_through(Position meeting) const {
        std::vector<int> cells = trail(kFromStart, meeting);
        std::reverse(cells.begin(), cells.end());
        const std::vector<int> rest = trail(kFromWin, meeting);
        cells.insert(cells.end(), rest.begin() + 1, rest.end());
        const std::size_t before_granary = cells.size();
        (around(Set::of(cells.back())) & granaries_).each([&](int cell) { cells.resize(before_granary + 1, cell); });
        const std::array steps = strides();
        Moves moves;
        for (std::size_t i = 1; i < cells.size(); ++i)
            moves.push_back(
                static_cast<Move>(std::find(steps.begin(), steps.end(), cells[i] - cells[i - 1]) - steps.begin()));
        return moves;
    }

    Area room_;
    int row_;
    Pacer pacer_;
    StateStore numbers_;
    Set floor_;
    Set granaries_;
    Set plates_;
    Set useful_;
    Set start_cell_;
    Set won_cells_;
    int sack_count_ = 0;
    std::vector<Layout> layouts_;
    std::vector<Arrival> arrivals_;
    std::array<End, 2> ends_;
    std::optional<Position> meeting_;
};

/// The least rectangle that holds all but walls.
Area room_of(const Stage& stage) {
    Area room{stage.start, stage.start};
    stage.map.area().each([&](Cell cell) {
        if (stage.map[cell] != Tile::wall) room = enclosing(room, {cell, cell});
    });
    return room;
}

}  // namespace

std::optional<StepSearch> search_room(const World& world, std::size_t most_layouts, const Budget& budget) {
    constexpr std::size_t small = 2;  // words
    constexpr std::size_t large = 4;
    const Stage& stage = *world.stage;
    const int wanted = stage.aim == Aim::plates ? stage.plate_count() : stage.need.sacks - world.pieces.stored;
    if (wanted <= 0 || wanted != std::ssize(world.pieces.sacks.all()) || is_won_on_plates(world)) return std::nullopt;
    const Area room = room_of(stage);
    const int cells = (room.width() + 1) * room.height();
    if (room.width() + 1 >= CellSet<small>::kWordBits || cells > CellSet<large>::kCapacity) return std::nullopt;
    return cells <= CellSet<small>::kCapacity ? RoomSearch<small>(world, room, budget).run(most_layouts)
                                              : RoomSearch<large>(world, room, budget).run(most_layouts);
}

}  // namespace granary
