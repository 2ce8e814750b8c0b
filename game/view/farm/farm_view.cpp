#include "game/view/farm/farm_view.hpp"

#include <fmt/format.h>

#include "engine/media/text_layout.hpp"
#include "game/view/ambience.hpp"
#include "game/view/animation.hpp"
#include "game/view/farm/farm_country.hpp"
#include "game/view/farm/farm_ground.hpp"
#include "game/view/metrics.hpp"

namespace granary {
namespace {

constexpr int kStripPixels = 160;  // the still part of the map is painted and kept in strips so wide

bool lies_flat(Landmark look) {
    return look == Landmark::bridge || look == Landmark::steps || look == Landmark::waterfall || look == Landmark::pond;
}

Image painted_strip(engine::Graphics& graphics, const FarmPlan& plan, const SDL_Rect& pixels, double scale) {
    constexpr Rect tuft{-15, -32, 30, 34};
    constexpr int one_pale_in = 3;
    Image image = farm_ground(plan, pixels, scale);
    const auto lay = [&](const std::string& sprite, const Rect& rect) {
        const auto whole = [scale](double length) { return static_cast<int>(std::lround(length * scale)); };
        image.lay(graphics.sprite_image(sprite, whole(rect.w), whole(rect.h)),
                  {whole(rect.x) - pixels.x, whole(rect.y)});
    };
    const Rect part{pixels.x / scale, 0, pixels.w / scale, kFarmHeight};
    for (const Point foot : wheat_in(plan, part))
        lay(static_cast<int>(foot.x + foot.y) % one_pale_in == 0 ? "farm-wheat-tuft-pale" : "farm-wheat-tuft",
            tuft.moved(foot));
    std::vector<FarmPlan::Prop> props = scattered_in(plan, part);
    std::copy_if(plan.props.begin(), plan.props.end(), std::back_inserter(props), [&part](const FarmPlan::Prop& prop) {
        return prop.look != Landmark::home && prop.look != Landmark::sign && overlap(part, prop.rect());
    });
    std::stable_sort(props.begin(), props.end(), [](const FarmPlan::Prop& a, const FarmPlan::Prop& b) {
        return std::pair(!lies_flat(a.look), a.foot.y) < std::pair(!lies_flat(b.look), b.foot.y);
    });
    for (const FarmPlan::Prop& prop : props) lay("farm-" + keyword(prop.look), prop.rect());
    return image;
}

class FarmPainter {
public:
    FarmPainter(const Canvas& pixels, const Camera& camera, const FarmPlan& plan, const FarmMoment& moment)
        : pixels_(pixels),
          camera_(camera),
          units_(pixels.graphics(), camera.tile),
          plan_(plan),
          moment_(moment),
          seen_(Rect::around(camera.centre, camera.viewport.w / camera.tile, kFarmHeight).inset(-kMargin)) {
        for (const FarmPlan::Prop& prop : plan.props) {
            if (lies_flat(prop.look) && overlap(seen_, prop.rect())) crossings_.push_back(prop.rect());
        }
    }

    void draw() const {
        draw_strips();
        for (const FarmPlan::Prop& prop : plan_.props) {
            if (overlap(seen_, prop.rect())) draw_live_prop(prop);
        }
        std::vector<std::pair<std::size_t, StoneLook>> near;
        for (std::size_t level = 0; level < plan_.stops.size(); ++level) {
            if (overlap(seen_, bounds_of(plan_.stops[level].road).inset(-1)))
                near.emplace_back(level, moment_.stone(level));
        }
        for (const auto& [level, look] : near)
            draw_trail(plan_.stops[level].road, look.state != StoneLook::State::locked);
        for (const auto& [level, look] : near) draw_stone(level, look);
        draw_mouse();
    }

private:
    static constexpr double kMargin = 120;

    Rect shown(const Rect& rect) const { return rect.moved(camera_.origin() * (1 / camera_.tile)); }
    void sprite(std::string_view name, const Rect& rect) const { units_.sprite(name, shown(rect)); }

    void draw_strips() const {
        const Point origin = camera_.origin();
        const int height = static_cast<int>(std::ceil(camera_.viewport.h));
        for (int strip = static_cast<int>(std::floor(-origin.x / kStripPixels));
             origin.x + (strip * kStripPixels) < camera_.viewport.right(); ++strip) {
            const SDL_Rect part{strip * kStripPixels, 0, kStripPixels, height};
            pixels_.texture(
                pixels_.graphics().cached(fmt::format("farm {} {} {}", plan_.key, strip, height),
                                          [&] { return painted_strip(pixels_.graphics(), plan_, part, camera_.tile); }),
                origin + Point{1.0 * part.x, 0});
        }
    }

    void draw_live_prop(const FarmPlan::Prop& prop) const {
        constexpr Rect sails{-102, -288, 208, 208};
        constexpr double turning = 0.35;  // radians a second
        constexpr Point sign_margin{20, 8};
        if (prop.look == Landmark::home) draw_home(prop);
        if (prop.look == Landmark::mill)
            units_.turned_sprite("farm-sails", shown(sails.moved(prop.foot)), moment_.seconds * turning);
        if (prop.look != Landmark::sign) return;
        sprite("farm-sign", prop.rect());
        engine::draw_fitted(units_, moment_.chapter_name(plan_.stop_nearest(prop.foot)),
                            shown(prop.rect().inset(sign_margin).moved({0, -2})),
                            {kTextNote, palette::kInk, Align::centre});
    }

    void draw_home(const FarmPlan::Prop& home) const {
        struct Relative {
            const char* name;
            Point foot;
            double happy_from;
        };
        constexpr std::array family{Relative{"brother", {96, 44}, 0.02}, Relative{"sister", {54, 56}, 0.1},
                                    Relative{"gran", {-62, 54}, 0.25}};
        constexpr Rect figure{-34, -64, 68, 64};
        constexpr double half_full = 0.15;
        constexpr double full = 0.55;
        constexpr std::array<Point, 9> sacks{
            {{-96, -2}, {96, -2}, {-118, -4}, {118, -4}, {-107, -22}, {107, -22}, {-140, -2}, {140, -2}, {129, -22}}};
        constexpr Rect sack{-16, -32, 32, 32};
        const double harvest = moment_.harvest;
        sprite(harvest >= full ? "farm-home-3" : harvest >= half_full ? "farm-home-2" : "farm-home-1", home.rect());
        for (const Point foot : std::span(sacks).first(static_cast<std::size_t>(std::ceil(harvest * sacks.size()))))
            sprite("sack-push", sack.moved(home.foot + foot));
        for (const Relative& relative : family)
            sprite(fmt::format("farm-{}-{}", relative.name, harvest >= relative.happy_from ? "happy" : "hungry"),
                   figure.moved(home.foot + relative.foot));
    }

    void draw_trail(const Curve& road, bool is_open) const {
        constexpr double open_radius = 3.6;
        constexpr double shut_radius = 2.2;
        constexpr Colour shut = palette::kTimber.faded(0.55);
        const auto is_built_over = [this](Point point) {
            return std::any_of(crossings_.begin(), crossings_.end(),
                               [point](const Rect& rect) { return rect.contains(point); });
        };
        for (const Point point : road) {
            if (is_built_over(point)) continue;
            const Point at = shown({point.x, point.y}).corner();
            if (is_open) units_.disc(at, open_radius + 1, palette::kBark);
            units_.disc(at, is_open ? open_radius : shut_radius, is_open ? palette::kFur : shut);
        }
    }

    void draw_gate(Point foot, const StoneLook& look) const {
        constexpr Rect gate{-38, -66, 76, 81};
        constexpr Point number{11, -41};
        sprite(look.is_gate_open ? "farm-gate-open" : "farm-gate-shut", gate.moved(foot));
        units_.text(std::to_string(look.gate), shown({foot.x, foot.y}).corner() + number,
                    {kTextNote, palette::kCream, Align::centre});
    }

    void draw_stone(std::size_t level, const StoneLook& look) const {
        using enum StoneLook::State;
        constexpr Rect stone{-36, -24, 72, 56};
        constexpr Rect boss_stone{-48, -52, 96, 88};
        constexpr Rect toms_face{-33, -56, 66, 66};
        constexpr Rect ring{-52, -28, 104, 68};
        constexpr Wave pulse{.height = 0.15, .speed = 4, .middle = 0.85};
        constexpr std::array states{"-locked", "-open", "-won"};
        const FarmPlan::Stop& stop = plan_.stops[level];
        if (stop.gate) draw_gate(*stop.gate, look);
        if (level == moment_.chosen)
            units_.sprite("farm-stone-ring", shown((look.is_boss ? ring.inset(-kGap) : ring).moved(stop.at)),
                          Colour{}.faded(pulse.at(moment_.seconds)));
        const char* const kind = look.is_boss           ? "farm-stone-boss"
                                 : stop.is_on_main_road ? "farm-stone"
                                                        : "farm-stone-side";
        sprite(std::string(kind) + states[static_cast<std::size_t>(look.state)],
               (look.is_boss ? boss_stone : stone).moved(stop.at));
        if (look.is_boss && look.state == open && moment_.mouse != stop.at)
            sprite("tom-face", toms_face.moved(stop.at));
        if (look.state == locked) return;
        constexpr Point to_face{0, -4};
        if (stop.is_on_main_road && !look.is_boss && moment_.mouse != stop.at)
            units_.text(look.label, shown(stone.moved(stop.at)).centre() + to_face,
                        {look.label.size() > 2 ? kTextNote : kTextLead, palette::kInk, Align::centre});
        draw_pips(stop.at + Point{0, look.is_boss ? kGapTight : 0}, look.medals);
    }

    void draw_pips(Point stone, const std::vector<bool>& medals) const {
        constexpr double pitch = 17;
        constexpr double pip = 19;
        constexpr Point below{0, 32};
        constexpr double margin = 3;
        Rect row = Rect::around(stone + below, pitch * static_cast<double>(medals.size()), pip);
        units_.rounded(shown(row.inset(-margin, 0)), pip / 2, palette::kInk);
        for (const bool is_earned : medals)
            sprite(is_earned ? "farm-pip-won" : "farm-pip-empty", row.cut_left(pitch).centred(pip, pip));
    }

    void draw_mouse() const {
        constexpr Rect standing{-44, -78, 88, 84};
        constexpr Rect running{-42, -80, 84, 84};
        constexpr Animation gait{4, 5};
        const int ticks = static_cast<int>(moment_.seconds * rules::kTicksPerSecond);
        if (moment_.heading == 0) {
            sprite("farm-mouse", standing.moved(moment_.mouse));
        } else {
            units_.sprite(gait.sprite("mouse-side-run", ticks), shown(running.moved(moment_.mouse)), {},
                          moment_.heading < 0);
        }
    }

    const Canvas& pixels_;
    const Camera& camera_;
    Canvas units_;
    const FarmPlan& plan_;
    const FarmMoment& moment_;
    Rect seen_;
    std::vector<Rect> crossings_;  // such as bridges, which the trail leaves bare
};

}  // namespace

Rect stone_rect(Point at) {
    constexpr Rect stone{-42, -36, 84, 80};
    return stone.moved(at);
}

void draw_farm(const Canvas& pixels, const Camera& camera, const FarmPlan& plan, const FarmMoment& moment) {
    constexpr double tile = 56;  // of the map's units, for the size of what drifts
    FarmPainter(pixels, camera, plan, moment).draw();
    const Map no_map;
    draw_drift(pixels, {camera.viewport, camera.tile * tile, camera.centre * (1 / tile)}, camera.viewport,
               {.map = no_map, .theme = plan.theme_at(camera.centre.x), .key = "", .seconds = moment.seconds});
}

}  // namespace granary
