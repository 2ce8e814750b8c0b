#pragma once

#include <functional>
#include <string>
#include <vector>

#include "game/screens/game_screen.hpp"

namespace granary {

/// Asks for a maze's size, generator, loops and seed, and shows a sample of what they give.
class RecipeDialog : public Sheet {
public:
    struct Use {
        std::string id;
        Message label;
        std::string icon;
        /// The recipe has a seed only if the player typed one.
        std::function<void(const Recipe&)> action;
        bool closes = false;
    };

    /// Enter in a field is the first use.
    RecipeDialog(Game& game, std::string title, const Recipe& start, std::vector<Use> uses);

    const char* name() const override { return "recipe"; }
    void layout(const Canvas& canvas) override;

private:
    void draw_pictures(const Canvas& canvas) override;
    void lay_out_fields(const Rect& room);
    /// No larger than can be made out, so it is cheap enough to make for every frame.
    Recipe sample() const;
    /// Reads the fields into the recipe, or says what is wrong with them.
    void read_fields();
    void use(const Use& chosen);

    std::string title_;
    std::vector<Use> uses_;
    Recipe recipe_;
    std::string size_;
    std::string seed_;
    std::string problem_;
    Rect sample_;
};

}  // namespace granary
