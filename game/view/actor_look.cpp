#include "game/view/actor_look.hpp"

namespace granary {
namespace {

/// Has a function for every kind of actor, or `look_of` doesn't compile.
struct Looks {
    const Body& body;
    Direction facing;
    int ticks;
    const Environment* world;

    ActorLook operator()(const Cat& cat) const {
        constexpr Animation walking{2, 9};
        constexpr Animation chasing{2, 5};
        const std::string name = std::string("cat-") + side_name(facing);
        const Animation gait = cat.mood == Cat::Mood::chasing ? chasing : walking;
        if (world != nullptr && world->outcome == Outcome::caught &&
            engine::grid_length(body.cell() - world->mouse.cell()) <= 1)
            return {.sprite = "cat-down-smug", .mark = "smug-mark"};
        // By mood.
        constexpr std::array marks{"", "alert-mark", "alert-mark", "puzzled-mark", "fish", "heart-mark"};
        return {.sprite = cat.mood == Cat::Mood::startled ? name + "-alert"
                                                          : gait.sprite(name, body.moved == Vec{} ? 0 : ticks),
                .mark = marks[static_cast<std::size_t>(cat.mood)],
                .sight = world == nullptr || cat.mood == Cat::Mood::eating ? 0 : Cat::sight(body, *world),
                .eyes = "cat-eyes"};
    }

    ActorLook operator()(const Turtle& /*turtle*/) const {
        constexpr Animation walking{2, 12};
        return {walking.sprite("turtle", ticks)};
    }

    ActorLook operator()(const Shell& /*shell*/) const {
        constexpr Animation spinning{3, 3};
        return {Shell::is_sliding(body) ? spinning.sprite("shell-spin", ticks) : "shell"};
    }

    ActorLook operator()(const Ghost& /*ghost*/) const {
        constexpr Animation waving{2, 16};
        constexpr double hem = 0.14;
        return {.sprite = waving.sprite("ghost", ticks), .sink = hem, .shines = true};
    }

    ActorLook operator()(const Lift& /*lift*/) const { return {}; }

    ActorLook operator()(const Tom& tom) const {
        using enum Tom::Mood;
        constexpr Animation gallop{4, 5};
        constexpr Cell tiles{3, 2};
        const bool is_leaping = tom.mood == pouncing || (tom.mood == running && !body.is_grounded);
        return {.sprite = tom.mood == asleep                             ? "tom-side-sleep"
                          : tom.mood == crouching || tom.mood == waiting ? "tom-side-crouch"
                          : is_leaping                                   ? "tom-side-pounce"
                                                                         : gallop.sprite("tom-side-run", ticks),
                .mark = tom.mood == crouching ? "alert-mark"
                        : tom.mood == asleep  ? "sleep-mark"
                                              : "",
                .aura = "",
                .shines = true,
                .tiles = tiles};
    }

    ActorLook operator()(const Ember& /*ember*/) const {
        constexpr Animation flickering{2, 4};
        constexpr double margin = 0.32;
        return {.sprite = flickering.sprite("ember", ticks), .aura = "glow", .sink = margin, .shines = true};
    }
};

}  // namespace

ActorLook look_of(const Actor& actor, Direction facing, int ticks, const Environment* world) {
    ActorLook look = std::visit(Looks{actor, facing, ticks, world}, actor.kind);
    look.is_mirrored = facing == Direction::left;
    return look;
}

const char* side_name(Direction facing) {
    constexpr std::array sides{"right", "down", "right", "up"};
    return sides[static_cast<std::size_t>(facing)];
}

}  // namespace granary
