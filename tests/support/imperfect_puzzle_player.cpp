#include "engine/core/random.hpp"
#include "game/solver/steps/yard.hpp"
#include "tests/support/imperfect_player.hpp"

namespace granary {

bool tinker_with_puzzle(const SharedStage& stage, Seed seed) {
    constexpr int patience = 4'000;  // in moves
    constexpr int longest_try = 30;
    const World start(stage);
    Yard yard(start, {});
    Pacer pacer(Budget::unlimited());
    StateStore seen(yard.state().size(), pacer);
    seen.add(yard.state());
    engine::Random random(seed);
    std::array moves{Move::right, Move::down, Move::left, Move::up, Move::wait};
    std::uint32_t here = 0;
    for (int made = 0, in_this_try = 0; made < patience; ++made) {
        for (int last = 4; last > 0; --last)
            std::iter_swap(moves.begin() + last, moves.begin() + random.between(0, last));
        const std::uint32_t before = here;
        for (const Move move : moves) {
            yard.load(seen[before]);
            const Yard::Result result = yard.play(move);
            if (result == Yard::Result::won) return true;
            if (result != Yard::Result::goes_on || here != before) continue;
            if (const auto [number, is_new] = seen.add(yard.state()); is_new) here = number;
        }
        if (here != before && ++in_this_try < longest_try) continue;
        here = static_cast<std::uint32_t>(random.between(0, static_cast<int>(seen.size()) - 1));
        in_this_try = 0;
    }
    return false;
}

}  // namespace granary
