#include <map>

#include "engine/core/random.hpp"
#include "game/solver/side/side_field.hpp"
#include "game/world/side/side.hpp"
#include "tests/support/imperfect_player.hpp"

namespace granary {
namespace {

/// Holds `keys`, jumps meanwhile, and lets go; it ends when the mouse has its footing again.
struct Manoeuvre {
    std::uint8_t keys;
    int run_up;
    int jump;
    int length;
};

std::vector<Manoeuvre> repertoire() {
    constexpr std::uint8_t up = Input::key_of(Direction::up);
    constexpr std::uint8_t down = Input::key_of(Direction::down);
    std::vector<Manoeuvre> all{{up, 0, 0, 14}, {down, 0, 0, 14}, {0, 0, 0, 16}, {0, 0, 30, 30}, {up, 0, 30, 30}};
    for (const std::uint8_t across : {Input::key_of(Direction::right), Input::key_of(Direction::left)}) {
        for (const int length : {6, 12, 22}) all.push_back({across, 0, 0, length});
        for (const std::uint8_t extra : {down, up, Input::kFire})
            all.push_back({static_cast<std::uint8_t>(across | extra), 0, 0, 14});
        all.push_back({static_cast<std::uint8_t>(across | up), 0, 30, 50});
        for (const int run_up : {0, 8}) {
            for (const auto& [jump, flight] : {std::pair{9, 16}, {9, 34}, {30, 14}, {30, 24}, {30, 34}, {30, 60}})
                all.push_back({across, run_up, jump, run_up + flight});
        }
    }
    return all;
}

void perform(World& world, const Manoeuvre& plan, int jump_error, int release_error) {
    constexpr int longest = 120;
    const int take_off = std::max(1, plan.run_up + jump_error);
    for (int tick = 0;
         tick < longest && world.outcome == Outcome::unfinished && (tick == 0 || world.runner.coming_back == 0);
         ++tick) {
        const bool jumps = tick >= take_off && tick < take_off + plan.jump;
        const bool has_footing = world.mouse.is_grounded || world.runner.is_climbing;
        if (has_footing && (plan.jump > 0 ? tick > take_off + 6 : tick >= plan.length + release_error)) return;
        step(world, {static_cast<std::uint8_t>((tick < plan.length + release_error ? plan.keys : 0) |
                                               (jumps ? Input::kJump : 0))});
    }
}

class Stumbler {
public:
    Stumbler(const SharedStage& stage, Seed seed)
        : world_(stage),
          random_(seed),
          field_(*stage, find_all(stage->map, Tile::granary), SideField::Outlook::hopeful, Budget::unlimited()),
          crates_(find_all(stage->map, Tile::crate)) {}

    World play() {
        const std::vector<Manoeuvre> all = repertoire();
        step(world_, {Input::kFire});
        while (world_.outcome == Outcome::unfinished) {
            std::multimap<int, const Manoeuvre*> ranked;
            for (const Manoeuvre& plan : all) {
                if (const auto cost = cost_of(plan, 0)) ranked.emplace(*cost, &plan);
            }
            auto chosen = std::find_if(ranked.begin(), ranked.end(), [this](const auto& entry) {
                return cost_of(*entry.second, -2) && cost_of(*entry.second, 2);
            });
            if (chosen == ranked.end()) chosen = ranked.begin();
            perform(world_, ranked.empty() ? all[3] : *chosen->second, error(), error());
            ++visits_[place_of(world_)];
        }
        return world_;
    }

private:
    int error() { return random_.between(-4, 4); }

    int crates_broken(const World& world) const {
        return static_cast<int>(
            std::count_if(crates_.begin(), crates_.end(), [&](Cell crate) { return world.is_changed(crate); }));
    }

    std::array<int, 4> place_of(const World& world) const {
        return {world.mouse.cell().x, world.mouse.box.bottom() / kTile, world.keys + (8 * world.beaten),
                crates_broken(world)};
    }

    /// Nothing if it ends badly, or leaves no time to stop. A place grows dull each time, and prizes lure.
    std::optional<int> cost_of(const Manoeuvre& plan, int off_by) {
        World after = world_;
        perform(after, plan, off_by, off_by);
        if (after.outcome == Outcome::won) return -1'000'000;
        World stopped = after;
        for (int tick = 0; tick < 8; ++tick) step(stopped, {});
        const bool is_hurt = stopped.outcome == Outcome::caught ||
                             (stopped.runner.coming_back > 0 && world_.runner.coming_back == 0) ||
                             stopped.runner.power < world_.runner.power;
        const auto ticks = field_.ticks_from(stopped);
        if (is_hurt || !ticks || (off_by != 0 && stopped.mouse.box.bottom() > stopped.stage->map.height() * kTile))
            return std::nullopt;
        int prizes = (80 * (after.beaten + crates_broken(stopped) + static_cast<int>(after.runner.power))) +
                     ((after.ticks + after.ticks_left) / 4) +
                     (after.runner.checkpoint != world_.runner.checkpoint ? 40 : 0);
        after.actors.each([&](engine::Handle /*handle*/, const Actor& other) {
            prizes += other.is<Shell>() && other.velocity.x != 0 ? 60 : 0;
        });
        return *ticks + ((after.ticks - world_.ticks) * 3 / 4) + (25 * visits_[place_of(after)]) - prizes;
    }

    World world_;
    engine::Random random_;
    SideField field_;
    std::vector<Cell> crates_;
    std::map<std::array<int, 4>, int> visits_;
};

}  // namespace

World stumble_through_barn(const SharedStage& stage, Seed seed) { return Stumbler(stage, seed).play(); }

}  // namespace granary
