#pragma once

#include <optional>

#include "engine/core/sweep.hpp"

// Swept collision with a whole map. `shapes(cell)` gives the Shape of any cell, inside the map or not.
namespace engine {

template <class Shapes>
bool overlaps_tiles(const Box& box, const Shapes& shapes) {
    bool found = false;
    cells_under(box).each([&](Cell cell) {
        const Shape shape = shapes(cell);
        found = found || shape == Shape::solid || (shape != Shape::open && overlap(box, cell, shape));
    });
    return found;
}

/// The cells of one row that a moving box may pass through.
Area cells_swept_in_row(const Box& box, Vec move, int row);

/// The first contact along the move. The work grows with its length, not with the area that it spans.
template <class Shapes>
std::optional<Contact> sweep_tiles(const Box& box, Vec move, const Shapes& shapes) {
    std::optional<Contact> first;
    const auto meet = [&](Cell cell) {
        const Shape shape = shapes(cell);
        if (shape == Shape::open) return;
        const auto contact = sweep(box, move, cell, shape);
        if (contact && (!first || comes_first(*contact, *first))) first = contact;
    };
    const Area spanned = cells_under({box.corner + Vec{std::min(move.x, 0), std::min(move.y, 0)},
                                      box.size + Vec{std::abs(move.x), std::abs(move.y)}});
    if (std::min(std::abs(move.x), std::abs(move.y)) < kTile) {
        spanned.each(meet);
    } else {
        for (int row = spanned.first.y; row <= spanned.last.y; ++row) cells_swept_in_row(box, move, row).each(meet);
    }
    return first;
}

/// The four whole displacements round `move` x `time`, nearest first.
std::array<Vec, 4> roundings(Vec move, Fraction time);

struct Travel {
    Box box;
    std::optional<Contact> contact;
};

/// Moves as far as the first contact.
template <class Shapes>
Travel advance(const Box& box, Vec move, const Shapes& shapes) {
    const auto contact = sweep_tiles(box, move, shapes);
    if (!contact) return {box.moved(move), contact};
    if (contact->time.numerator == 0) return {box, contact};
    for (const Vec rounded : roundings(move, contact->time)) {
        if (!overlaps_tiles(box.moved(rounded), shapes)) return {box.moved(rounded), contact};
    }
    return {box, contact};
}

/// Moves, and spends the rest of the move along whatever it meets. The contact is the last one.
template <class Shapes>
Travel slide(const Box& box, Vec move, const Shapes& shapes) {
    constexpr int most_surfaces = 4;
    Travel travel{box, std::nullopt};
    for (int surface = 0; surface < most_surfaces && move != Vec{}; ++surface) {
        const Travel leg = advance(travel.box, move, shapes);
        if (!leg.contact) return {leg.box, travel.contact};
        move = along_surface(move - (leg.box.corner - travel.box.corner), leg.contact->normal);
        travel = leg;
    }
    return travel;
}

}  // namespace engine
