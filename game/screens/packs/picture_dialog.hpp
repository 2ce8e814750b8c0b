#pragma once

#include "game/files/import/picture.hpp"
#include "game/screens/game_screen.hpp"

namespace granary {

/// Shows the maze that a picture gives, while the player sets what counts as wall.
class PictureDialog : public Sheet {
public:
    PictureDialog(Game& game, Greys greys, Path path, std::function<void(Imported)> use);

    const char* name() const override { return "picture"; }
    void layout(const Canvas& canvas) override;
    bool work() override;

private:
    void read();
    void draw_pictures(const Canvas& canvas) override;

    std::shared_ptr<const Greys> greys_;
    Path path_;
    std::function<void(Imported)> use_;
    Threshold threshold_;
    std::optional<engine::Job<Imported>> reading_;
    std::optional<Imported> imported_;
    std::string picture_key_;
    std::string problem_;
    Rect preview_;
};

}  // namespace granary
