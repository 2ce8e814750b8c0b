#include <cstdlib>

#include "game/world/side/crates.hpp"
#include "game/world/side/motion.hpp"
#include "game/world/side/side.hpp"

namespace granary {
namespace {

/// One tick of the mouse's movement.
class Stride {
public:
    Stride(Environment& world, Input input, Events& events)
        : world_(world),
          mouse_(world.mouse),
          runner_(world.runner),
          events_(events),
          across_(axis(input, Direction::right)),
          down_(axis(input, Direction::down)),
          holds_jump_((input.keys & Input::kJump) != 0),
          terrain_{world, down_ > 0} {}

    void take() {
        const Vec feet = mouse_.feet();
        fit_height();
        if (across_ != 0) mouse_.facing = facing_for(across_);
        hold_or_leave_ladder();
        runner_.is_climbing ? climb() : run_and_fall();
        jump_if_wished();
        go_across();
        go_up_or_down();
        mouse_.moved = mouse_.feet() - feet;
    }

private:
    static int axis(Input input, Direction positive) {
        return (input.holds(positive) ? 1 : 0) - (input.holds(opposite(positive)) ? 1 : 0);
    }

    /// A big mouse ducks with Down, and stays ducked until there is room.
    void fit_height() {
        const Fixed height = runner_.power == Power::small || down_ > 0 ? rules::kMouseSize.y : rules::kBigMouseHeight;
        const Box fitted{{mouse_.box.left(), mouse_.box.bottom() - height}, {mouse_.box.size.x, height}};
        if (fitted != mouse_.box && terrain_.has_room_for(fitted)) mouse_.box = fitted;
    }

    void hold_or_leave_ladder() {
        const bool grabs = down_ != 0 && mouse_.velocity.y >= -rules::kClimbSpeed && is_at_ladder(world_, down_ > 0);
        const bool was_climbing = runner_.is_climbing;
        runner_.is_climbing = grabs || (was_climbing && !mouse_.is_grounded && is_at_ladder(world_, false));
        if (was_climbing && !runner_.is_climbing) mouse_.velocity.y = 0;
    }

    void climb() {
        const Fixed off_centre = engine::box_of(mouse_.cell()).centre().x - mouse_.box.centre().x;
        mouse_.velocity = {across_ != 0 ? across_ * rules::kClimbSpeed : approach(0, off_centre, rules::kClimbSpeed),
                           down_ * rules::kClimbSpeed};
        mouse_.is_grounded = false;
    }

    void run_and_fall() {
        const bool is_speeding_up = across_ != 0 && across_ * mouse_.velocity.x >= 0;
        const Fixed ground_grip = is_speeding_up ? rules::kGroundAcceleration : rules::kGroundFriction;
        const Fixed air_grip = across_ != 0 ? rules::kAirAcceleration : rules::kAirFriction;
        mouse_.velocity.x =
            approach(mouse_.velocity.x, across_ * rules::kRunSpeed, mouse_.is_grounded ? ground_grip : air_grip);

        if (holds_jump_ && std::abs(mouse_.velocity.y) < rules::kApexSpeed) {
            fall(mouse_, rules::kApexGravity);
        } else if (mouse_.velocity.y < 0) {
            fall(mouse_, holds_jump_ ? rules::kRiseGravity : rules::kReleasedGravity);
        } else {
            fall(mouse_);
        }
    }

    void jump_if_wished() {
        const bool is_pressed = holds_jump_ && (runner_.held.keys & Input::kJump) == 0;
        runner_.jump_wish = is_pressed ? rules::kJumpBufferTicks + 1 : std::max(0, runner_.jump_wish - 1);
        runner_.ledge_grace = mouse_.is_grounded || runner_.is_climbing ? rules::kLedgeGraceTicks + 1
                                                                        : std::max(0, runner_.ledge_grace - 1);
        if (runner_.jump_wish == 0 || runner_.ledge_grace == 0) return;
        runner_.jump_wish = runner_.ledge_grace = 0;
        runner_.is_climbing = mouse_.is_grounded = false;
        mouse_.velocity.y = -rules::kJumpSpeed;
        events_.emplace_back(Event::Kind::jumped, mouse_.feet());
    }

    /// Shifts the mouse if the way there is clear, and from there it could go `onwards`.
    bool nudge(Vec shift, Vec onwards) {
        if (terrain_.travel(mouse_.box, shift).contact || terrain_.travel(mouse_.box.moved(shift), onwards).contact)
            return false;
        mouse_.box = mouse_.box.moved(shift);
        return true;
    }

    void go_across() {
        if (move_across(mouse_, terrain_)) return;
        const int sign = mouse_.velocity.x < 0 ? -1 : 1;
        if (runner_.power != Power::small && break_crates(world_, mouse_.box, facing_for(sign), events_)) {
            mouse_.velocity.x /= 2;
            return;
        }
        const Fixed below_ledge = mouse_.box.bottom() - (engine::floor_div(mouse_.box.bottom() - 1, kTile) * kTile);
        const bool is_near_ledge = !mouse_.is_grounded && below_ledge <= rules::kLedgeNudge && across_ == sign;
        if (is_near_ledge && nudge({0, -below_ledge}, {sign, 0})) {
            mouse_.box = mouse_.box.moved({sign, 0});
        } else {
            mouse_.velocity.x = 0;
        }
    }

    bool slip_round_corner() {
        const Area above = engine::cells_under(mouse_.box);
        const Fixed to_right = (above.last.x * kTile) - mouse_.box.left();
        const Fixed to_left = ((above.first.x + 1) * kTile) - mouse_.box.right();
        return (to_right > 0 && to_right <= rules::kCornerNudge && across_ >= 0 && nudge({to_right, 0}, {0, -1})) ||
               (to_left < 0 && -to_left <= rules::kCornerNudge && across_ <= 0 && nudge({to_left, 0}, {0, -1}));
    }

    void bump_blocks() {
        events_.emplace_back(Event::Kind::bumped, Vec{mouse_.box.centre().x, mouse_.box.top() - 1});
        if (runner_.power != Power::small) break_crates(world_, mouse_.box, Direction::up, events_);
        engine::cells_under(mouse_.box.moved({0, -1})).each([this](Cell cell) {
            if (world_.tile_at(cell) != Tile::grain_box) return;
            world_.change_tile(cell, Tile::wall);
            ++world_.grain;
            events_.emplace_back(Event::Kind::took_grain, cell + Direction::up);
        });
    }

    void go_up_or_down() {
        const Fixed speed = mouse_.velocity.y;
        if (!move_vertically(mouse_, terrain_) && !slip_round_corner()) {
            if (!runner_.is_climbing) bump_blocks();
            mouse_.velocity.y = 0;
        }
        if (mouse_.is_grounded && speed > rules::kClimbSpeed) events_.emplace_back(Event::Kind::landed, mouse_.feet());
    }

    Environment& world_;
    Body& mouse_;
    Runner& runner_;
    Events& events_;
    int across_;
    int down_;
    bool holds_jump_;
    Terrain terrain_;
};

}  // namespace

bool is_at_ladder(const Environment& world, bool below) {
    return world.tile_at(engine::cell_at(world.mouse.feet() - Vec{0, below ? 0 : 1})) == Tile::ladder ||
           (!below && world.tile_at(world.mouse.cell()) == Tile::ladder);
}

void place_runner(Environment& world, Cell cell) {
    world.mouse = {standing_in(cell, rules::kMouseSize), Direction::right};
    world.mouse.is_grounded = Terrain{world}.travel(world.mouse.box, {0, 1}).contact.has_value();
    world.runner = {.held = world.runner.held, .checkpoint = world.runner.checkpoint};
}

void move_runner(Environment& world, Input input, Events& events) { Stride(world, input, events).take(); }

}  // namespace granary
