#pragma once

#include <functional>
#include <utility>

#include "game/screens/dialog.hpp"
#include "game/solver/job.hpp"

namespace granary {

/// Waits for work on another thread, which Cancel ends, and then closes and hands on its result.
template <class Outcome>
class WaitDialog : public Dialog {
public:
    /// `title` is a key in data/lang.
    WaitDialog(Game& game, const std::string& title, std::function<Outcome(const Budget&)> task,
               std::function<void(Outcome)> then)
        : Dialog(game, game.strings(title), "", {{"dialog.cancel", "icon-back", {}, SDLK_ESCAPE}}),
          then_(std::move(then)),
          job_(std::move(task), {}) {}

    bool work() override {
        if (!job_.is_done()) return true;
        close();
        then_(job_.take());
        return false;
    }

private:
    std::function<void(Outcome)> then_;
    Job<Outcome> job_;
};

}  // namespace granary
