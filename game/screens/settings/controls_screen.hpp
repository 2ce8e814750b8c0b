#pragma once

#include <optional>

#include "game/level/rules.hpp"
#include "game/screens/game_screen.hpp"

namespace granary {

/// Two keys and a button for each control. Choosing one waits a few seconds for its new key.
class ControlsScreen : public Sheet {
public:
    explicit ControlsScreen(Game& game);

    const char* name() const override { return "controls"; }
    void layout(const Canvas& canvas) override;
    bool handle(const InputEvent& event) override;
    void tick() override;
    bool is_animating() const override { return listening_.has_value(); }

    static std::string id_of(Control control, std::size_t slot) {
        return keyword(control) + "-" + std::to_string(slot);
    }

private:
    static constexpr int kListeningTicks = 5 * rules::kTicksPerSecond;

    struct Listening {
        Control control;
        std::size_t slot;
        int ticks_left = kListeningTicks;
    };

    std::optional<Listening> listening_;
    std::size_t page_ = 0;
};

}  // namespace granary
