#pragma once

#include "engine/core/sprite_list.hpp"
#include "game/world/actors/kind.hpp"
#include "game/world/side/motion.hpp"

// Moving a list of actors by a tick, whatever their kinds.
namespace granary {

template <class AnyActor>
void list_if_solid(std::vector<Solid>& solids, const AnyActor& actor) {
    const Traits traits = actor.traits();
    if (traits.shape != engine::Shape::open) solids.push_back({actor.box, actor.moved, traits.shape, traits.carries});
}

template <class AnyActor>
void beat(engine::SpriteList<AnyActor>& actors, engine::Handle handle, Environment& world, Events& events) {
    const AnyActor& beaten = *actors.find(handle);
    if (beaten.traits().scores) ++world.beaten;
    events.emplace_back(Event::Kind::beat_creature, beaten.box.centre());
    actors.remove(handle);
}

/// All move among the solids as those stood, and then the solids take their riders along.
template <class AnyActor>
void move_actors(engine::SpriteList<AnyActor>& actors, Environment& world, Events& events) {
    std::vector<Solid> solids;
    solids.reserve(world.solids.size());
    actors.step([&](engine::Handle handle, AnyActor& actor) {
        const Fate fate = actor.step(world, events);
        if (fate == Fate::beaten) {
            beat(actors, handle, world, events);
        } else if (fate == Fate::gone || has_fallen_out(actor, world)) {
            actors.remove(handle);
        } else {
            list_if_solid(solids, actor);
        }
    });
    world.solids = std::move(solids);
    if (world.solids.empty() || world.stage->view != View::side) return;
    if (world.runner.is_about()) move_with_solids(world.mouse, world);
    actors.step([&](engine::Handle /*handle*/, AnyActor& actor) {
        const Traits traits = actor.traits();
        if (traits.shape == engine::Shape::open && traits.meets_tiles) move_with_solids(actor, world);
    });
}

}  // namespace granary
