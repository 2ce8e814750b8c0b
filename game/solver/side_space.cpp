#include <cstdlib>
#include <unordered_map>

#include "engine/core/random.hpp"
#include "game/solver/search_space.hpp"
#include "game/world/side/motion.hpp"
#include "game/world/side/side.hpp"

namespace granary {
namespace {

constexpr std::uint8_t kLeft = Input::key_of(Direction::left);
constexpr std::uint8_t kRight = Input::key_of(Direction::right);
constexpr std::uint8_t kUp = Input::key_of(Direction::up);
constexpr std::uint8_t kDown = Input::key_of(Direction::down);

bool is_near(const Body& actor, const Body& mouse, int tiles) {
    const Vec apart = actor.box.centre() - mouse.box.centre();
    return std::max(std::abs(apart.x), std::abs(apart.y)) < tiles * kTile;
}

/// Greedy best-first play: each of a few actions is held for several ticks, and worlds are merged by rounded position.
/// A tile grows dearer each time it is tried, which gets the search out of the corners that the heuristic leads it
/// into.
class SideSpace : public SearchSpace {
public:
    explicit SideSpace(const Stage& stage) {
        for (const Cell crate : find_all(stage.map, Tile::crate)) crates_.push_back(stage.changeable_number(crate));
    }

    std::vector<Move> moves(const World& world) const override {
        constexpr int ticks = 4;
        const Body& mouse = world.mouse;
        const Runner& runner = world.runner;
        std::vector<Move> moves;
        const auto add = [&](int keys) {
            moves.push_back({keys == 0 ? waiting(world) : Input{static_cast<std::uint8_t>(keys)}, ticks});
        };
        bool has_company = false;
        world.actors.each([&](engine::Handle /*handle*/, const Actor& other) {
            has_company = has_company || is_near(other, mouse, 7);
        });
        const bool jump_matters = mouse.velocity.y < rules::kApexSpeed || runner.ledge_grace > 0 || has_company;
        for (const int across : {int{kRight}, int{kLeft}, 0}) {
            add(across);
            if (jump_matters) add(across | Input::kJump);
            if (across != 0 && runner.power != Power::small) add(across | kDown);
            if (runner.power == Power::fire && has_company && (runner.held.keys & Input::kFire) == 0)
                add(across | Input::kFire);
        }
        if (is_at_ladder(world, false)) add(kUp);
        if (runner.is_climbing || (mouse.is_grounded && is_on_plank(world))) add(kDown);
        return moves;
    }

    std::uint64_t identity(const World& world) const override {
        const Body& mouse = world.mouse;
        engine::QuickHash hash = achievements(world);
        hash.add(mouse.box.left() / (kTile / 5))
            .add(mouse.box.bottom() / (kTile / 5))
            .add(mouse.velocity.x / 200)
            .add(mouse.velocity.y / 200);
        hash.add(mouse.is_grounded ? 1 : 0)
            .add(world.runner.is_climbing ? 1 : 0)
            .add(world.runner.held.keys & Input::kJump)
            .add(mouse.box.size.y);
        world.actors.each([&](engine::Handle /*handle*/, const Actor& other) {
            if (!is_near(other, mouse, 8)) return;
            const Fixed grid = other.is<Shell>() || is_near(other, mouse, 2) ? kTile / 2 : kTile;
            hash.add(other.box.left() / grid)
                .add(other.box.top() / grid)
                .add(static_cast<int>(other.kind.index()))
                .add(other.velocity.x > 0 ? 1 : 0);
        });
        return hash.value();
    }

    std::optional<std::int64_t> rank(const World& world, int ticks_to_go) override {
        constexpr std::int64_t haste = 2;
        if (world.runner.coming_back > 0) return std::nullopt;
        const Cell cell = engine::cell_at(world.mouse.feet() - Vec{0, 1});
        const int tries = tries_[achievements(world).add(cell.x).add(cell.y).value()]++;
        return (haste * (ticks_to_go - promise_of_shells(world))) - world.ticks_left + (std::int64_t{tries} * 2);
    }

private:
    static bool is_on_plank(const World& world) {
        bool found = false;
        engine::cells_under(world.mouse.box.moved({0, 1})).each([&](Cell cell) {
            found = found || Terrain{world}(cell) == engine::Shape::platform;
        });
        return found;
    }

    /// The heuristic knows nothing of shells, which are a small mouse's only way through crates.
    int promise_of_shells(const World& world) const {
        int ticks = 0;
        world.actors.each([&](engine::Handle /*handle*/, const Actor& other) {
            if (other.is<Shell>() && is_near(other, world.mouse, 12))
                ticks = std::max(ticks, other.velocity.x == 0 ? 50 : 100);
        });
        return crates_.empty() || world.runner.power != Power::small ? 0 : ticks;
    }

    /// What makes a place worth trying afresh.
    engine::QuickHash achievements(const World& world) const {
        engine::QuickHash hash;
        hash.add(world.keys).add(static_cast<int>(world.runner.power)).add(world.ticks + world.ticks_left);
        hash.add(promise_of_shells(world));
        hash.add(std::count_if(crates_.begin(), crates_.end(),
                               [&](std::size_t crate) { return world.changes.is_changed(crate); }));
        return hash;
    }

    std::vector<std::size_t> crates_;
    std::unordered_map<std::uint64_t, int> tries_;
};

}  // namespace

std::unique_ptr<SearchSpace> side_space(const Stage& stage) { return std::make_unique<SideSpace>(stage); }

}  // namespace granary
