#include "game/view/object_art.hpp"

#include "game/view/actor_look.hpp"
#include "game/view/maze/maze_art.hpp"
#include "game/view/side/barn_art.hpp"

namespace granary {
namespace {

void draw_at_rest(const Canvas& canvas, const Camera& camera, View view, const Actor& actor) {
    constexpr double aura_margin = 0.3;
    const ActorLook look = look_of(actor, actor.facing, 0);
    const Rect place = view == View::maze ? mouse_rect(camera, engine::centre_of(actor.cell()))
                                          : standing_rect(camera, engine::place_of(actor.feet()) + Point{0, look.sink});
    if (view == View::side) canvas.sprite(look.aura, place.inset(-place.w * aura_margin));
    canvas.sprite(look.sprite, place, {}, look.is_mirrored);
}

}  // namespace

void draw_objects(const Canvas& canvas, const Camera& camera, const Rect& region, const MapArt& art) {
    if (art.world == nullptr) return;
    art.world->each_sleeper_in(camera.cells_in(region, 1), [&](std::size_t spawn) {
        draw_at_rest(canvas, camera, art.view, Actor::spawned(art.world->stage->spawns[spawn], *art.world));
    });
}

}  // namespace granary
