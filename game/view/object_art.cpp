#include "game/view/object_art.hpp"

#include "game/view/actor_look.hpp"
#include "game/view/cells.hpp"
#include "game/view/maze/landscape.hpp"
#include "game/view/maze/maze_art.hpp"
#include "game/view/side/side_art.hpp"

namespace granary {
namespace {

void draw_at_rest(const Canvas& canvas, const Camera& camera, View view, const Actor& actor) {
    const ActorLook look = look_of(actor, actor.facing, 0);
    const Rect place = view == View::maze ? mouse_rect(camera, engine::centre_of(actor.cell()))
                                          : standing_rect(camera, engine::place_of(actor.feet()) + Point{0, look.sink});
    if (view == View::side) canvas.sprite(look.aura, place.inset(-place.w * kAuraMargin));
    canvas.sprite(look.sprite, place, {}, look.is_mirrored);
}

void draw_object(const Canvas& canvas, const Camera& camera, const MapArt& art, const Object& object) {
    constexpr double content_margin = 0.15;
    const Rect place = camera.rect_of(object.at);
    if (const auto* const fixture = std::get_if<Fixture>(&object.kind)) {
        if (*fixture == Fixture::sign) canvas.sprite(info(*fixture).name, place);
    } else if (const Tile tile = std::get<Tile>(object.kind); is_creature(tile)) {
        const Direction unset = art.view == View::maze ? Direction::down : Direction::right;
        draw_at_rest(canvas, camera, art.view,
                     Actor::standing(tile, object.at, object.get<Direction>(Property::facing).value_or(unset)));
    } else if (tile != art.map[object.at]) {
        draw_tile_sample(canvas, place, tile, art.view, art.theme);
    }
    if (const auto content = object.get<Tile>(Property::holds))
        canvas.sprite(info(*content).sprite, place.inset(place.w * content_margin));
}

}  // namespace

void draw_objects(const Canvas& canvas, const Camera& camera, const Rect& region, const MapArt& art) {
    const Area near = camera.cells_in(region, 1);
    for (const Object& object : art.world == nullptr ? art.objects : art.world->stage->fixtures) {
        if (near.contains(object.at) && !is_hidden(art, object.at)) draw_object(canvas, camera, art, object);
    }
    if (art.world == nullptr) return;
    art.world->each_sleeper_in(near, [&](std::size_t spawn) {
        const Actor sleeper = Actor::spawned(art.world->stage->spawns[spawn], *art.world);
        if (!is_hidden(art, sleeper.cell())) draw_at_rest(canvas, camera, art.view, sleeper);
    });
}

void draw_decor(const Canvas& canvas, const Camera& camera, const Rect& region, const MapArt& art) {
    constexpr int tallest = 4;
    constexpr double sinking = 0.1;
    constexpr double foreshortened = 0.3;
    constexpr Colour set_back = Colour::hex(0xD0CAD4);
    if (art.world != nullptr && canvas.comfort().high_contrast) return;
    const Area near = camera.cells_in(region, tallest);
    for (const Object& object : art.world == nullptr ? art.objects : art.world->stage->fixtures) {
        if (object.kind != ObjectKind(Fixture::decor) || !near.contains(object.at)) continue;
        if (art.view == View::maze) {
            const Prop prop = decor_in_maze(art.map, object, art.theme);
            canvas.sprite(prop.kind->sprite(), pixels_of(camera, prop.place), Colour{}.faded(prop.opacity));
            continue;
        }
        const Scenery& kind = scenery_of(object, art.theme);
        Rect place =
            pixels_of(camera, Prop::standing(kind, engine::centre_of(object.at) + Point{0, 0.5 + sinking}).place);
        if (kind.lies_flat) {
            canvas.squashed_sprite(kind.sprite(), place.cut_bottom(place.h * foreshortened), set_back, false);
        } else {
            canvas.sprite(kind.sprite(), place, set_back);
        }
    }
}

bool has_creature_object(const MapArt& art, Cell cell) {
    return std::any_of(art.objects.begin(), art.objects.end(),
                       [cell](const Object& object) { return object.at == cell && is_creature(object.kind); });
}

const Object* sign_in_reach(const World& world) {
    const Object* nearest = nullptr;
    Fixed least = kTile + (kTile / 2);
    for (const Object& object : world.stage->fixtures) {
        const Fixed distance = engine::grid_length(engine::box_of(object.at).centre() - world.mouse.box.centre());
        if (object.kind != ObjectKind(Fixture::sign) || distance >= least) continue;
        nearest = &object;
        least = distance;
    }
    return nearest;
}

}  // namespace granary
