#pragma once

#include <chrono>
#include <functional>
#include <utility>

#include "game/screens/dialog.hpp"

namespace granary {

/// Stands until `is_over` holds, and then closes and calls `then`. It doesn't show for a short wait.
class WaitDialog : public Dialog {
public:
    WaitDialog(Game& game, std::string title, std::function<bool()> is_over, Action then, Choices choices)
        : Dialog(game, std::move(title), "", std::move(choices)),
          is_over_(std::move(is_over)),
          then_(std::move(then)) {}

    bool work() override {
        if (&game().screens.top() != this || !is_over_()) return true;
        close();
        then_();
        return true;  // what `then` began may not have been asked yet
    }

    bool only_waits() const override { return true; }

    void draw(const Canvas& canvas, double blend) override {
        constexpr std::chrono::milliseconds short_wait{200};
        if (std::chrono::steady_clock::now() - opened_ > short_wait) Dialog::draw(canvas, blend);
    }

private:
    std::function<bool()> is_over_;
    Action then_;
    std::chrono::steady_clock::time_point opened_ = std::chrono::steady_clock::now();
};

/// Does `work` in the background, where Cancel ends it, and hands its result to `then`.
template <class Work, class Then>
void wait_for(Game& game, std::string title, Work work, Then then) {
    const auto job = std::make_shared<decltype(game.jobs.start(work))>(game.jobs.start(std::move(work)));
    game.screens.push<WaitDialog>(
        game, std::move(title), [job] { return job->is_done(); },
        [job, then = std::move(then)] { then(std::move(job->result())); }, Choices{cancel_choice()});
}

}  // namespace granary
