#include <cstdlib>

#include "game/world/pickups.hpp"
#include "game/world/side/crates.hpp"
#include "game/world/side/footing.hpp"
#include "game/world/side/motion.hpp"
#include "game/world/side/side.hpp"
#include "game/world/side/timber.hpp"

namespace granary {
namespace {

/// Whether there is a ladder to hold at the mouse's feet, or just under them.
bool is_at_ladder(const Environment& world, bool below) {
    return world.tile_at(engine::cell_at(world.mouse.feet() - Vec{0, below ? 0 : 1})) == Tile::ladder ||
           (!below && world.tile_at(world.mouse.cell()) == Tile::ladder);
}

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
        if (runner_.cling.steered_ticks > 0) {
            --runner_.cling.steered_ticks;
            across_ = runner_.cling.steered_way;
        }
        if (across_ != 0) mouse_.facing = facing_for(across_);
        hold_or_leave_ladder();
        const bool clings = world_.stage->census[Tile::timber] > 0 && cling(world_, across_, down_, events_);
        if (!clings) runner_.is_climbing ? climb() : run_and_fall();
        jump_if_wished();
        go_across();
        go_up_or_down();
        runner_.bounce = std::max(0, runner_.bounce - 1);
        feel_footing(world_, events_);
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
        const Fixed ground_grip = is_on_ice(world_) ? (across_ != 0 ? rules::kIceAcceleration : rules::kIceFriction)
                                  : is_speeding_up  ? rules::kGroundAcceleration
                                                    : rules::kGroundFriction;
        const Fixed air_grip = across_ != 0 ? rules::kAirAcceleration : rules::kAirFriction;
        mouse_.velocity.x =
            approach(mouse_.velocity.x, across_ * rules::kRunSpeed, mouse_.is_grounded ? ground_grip : air_grip);

        if (holds_jump_ && std::abs(mouse_.velocity.y) < rules::kApexSpeed) {
            fall(mouse_, rules::kApexGravity);
        } else if (mouse_.velocity.y < 0) {
            fall(mouse_, holds_jump_ || runner_.bounce > 0 ? rules::kRiseGravity : rules::kReleasedGravity);
        } else {
            fall(mouse_);
        }
    }

    void jump_if_wished() {
        const bool is_pressed = holds_jump_ && (runner_.held.keys & Input::kJump) == 0;
        runner_.jump_wish = is_pressed ? rules::kJumpBufferTicks + 1 : std::max(0, runner_.jump_wish - 1);
        runner_.ledge_grace = mouse_.is_grounded || runner_.is_climbing ? rules::kLedgeGraceTicks + 1
                                                                        : std::max(0, runner_.ledge_grace - 1);
        if (runner_.jump_wish == 0 || (runner_.ledge_grace == 0 && runner_.cling.grace == 0)) return;
        if (runner_.ledge_grace == 0 || (runner_.cling.is_holding && !mouse_.is_grounded)) {
            leap_off_timber(world_);
        } else {
            mouse_.velocity.y = runner_.lent.y - rules::kJumpSpeed;
            runner_.cling = {};
        }
        runner_.jump_wish = runner_.ledge_grace = 0;
        runner_.is_climbing = mouse_.is_grounded = false;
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
        const Fixed drift = mouse_.is_grounded ? 0 : runner_.lent.x;
        mouse_.velocity.x += drift;
        if (move_across(mouse_, terrain_)) {
            mouse_.velocity.x -= drift;
            return;
        }
        runner_.lent.x = 0;
        mouse_.velocity.x = std::clamp(mouse_.velocity.x, -rules::kRunSpeed, rules::kRunSpeed);
        const int sign = mouse_.velocity.x < 0 ? -1 : 1;
        if (runner_.power != Power::small && break_crates(world_, mouse_.box, facing_for(sign), events_)) {
            mouse_.velocity.x /= 2;
            return;
        }
        const Fixed below_ledge = mouse_.box.bottom() - (engine::floor_div(mouse_.box.bottom() - 1, kTile) * kTile);
        const bool is_near_ledge = (!mouse_.is_grounded || carrier_of(world_) != nullptr) &&
                                   below_ledge <= rules::kLedgeNudge && across_ == sign;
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
            if (world_.tile_at(cell) == Tile::grain_box) open_box(world_, cell, events_);
        });
    }

    void go_up_or_down() {
        const Fixed speed = mouse_.velocity.y;
        if (!move_vertically(mouse_, terrain_) && !slip_round_corner()) {
            if (!runner_.is_climbing && !runner_.cling.is_holding) bump_blocks();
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

void place_runner(Environment& world, Cell cell) {
    stand_in(world, cell);
    world.runner = {.held = world.runner.held, .checkpoint = world.runner.checkpoint};
}

void move_runner(Environment& world, Input input, Events& events) { Stride(world, input, events).take(); }

}  // namespace granary
