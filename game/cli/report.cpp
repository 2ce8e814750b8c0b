#include "game/cli/report.hpp"

#include <fmt/format.h>
#include <utf8.h>

#include "game/level/words.hpp"
#include "game/view/time_text.hpp"

namespace granary {

void print_json(const Console& console, const Json& object) {
    const std::string dumped = object.dump(-1, ' ', false, Json::error_handler_t::replace);
    std::string line;
    for (const char32_t c : utf8::utf8to32(dumped)) {
        if (steers_display(c)) {
            line += fmt::format("\\u{:04x}", static_cast<unsigned>(c));
        } else {
            utf8::append(c, line);
        }
    }
    console.surroundings.out << line << '\n';
}

std::string PackReport::label(std::size_t level) const {
    const std::string name = file_.pack.levels[level].name.in(console_.strings.language());
    return console_.strings(
        name.empty() ? "cli.level" : "cli.named-level",
        {{"file", file_.path.string()}, {"number", std::to_string(level + 1)}, {"name", excerpt(name)}});
}

void PackReport::add(std::size_t level, int status, const std::string& words, const Json& fields) {
    status_ = std::max(status_, status);
    if (!options_.json) {
        console_.print(label(level) + ": " + words);
        return;
    }
    const Level& reported = file_.pack.levels[level];
    Json object{{"level", level + 1},
                {"id", level_id(file_.pack, level)},
                {"name", reported.name.in("en")},
                {"view", keyword(reported.view)},
                {"width", reported.width()},
                {"height", reported.height()}};
    object.update(fields);
    levels_.push_back(std::move(object));
}

void PackReport::add_verdict(std::size_t level, const Stage& stage, const Verdict& verdict, bool with_way,
                             const Json& more) {
    const Strings& strings = console_.strings;
    const std::string reason = verdict.reason ? strings.say(*verdict.reason) : "";
    const bool is_winnable = verdict.status == Status::winnable;
    Json fields{{"time", stage.has_time_limit ? Json(stage.seconds) : Json()}, {"status", keyword(verdict.status)}};
    if (is_winnable) {
        fields["ticks"] = verdict.ticks;
        fields["recording"] = recording_text(verdict.recording);
    } else {
        fields["reason"] = verdict.reason ? console_.english.say(*verdict.reason) : "";
    }
    if (verdict.dead_end) fields["dead-end"] = {verdict.dead_end->x, verdict.dead_end->y};
    if (verdict.shortfall) fields["furthest"] = recording_text(verdict.shortfall->furthest);
    const std::string route = route_text(verdict);
    const bool has_route = with_way && (verdict.way || verdict.moves);
    if (has_route) {
        fields["steps"] = route.size();
        fields["route"] = route;
    }
    if (has_route && verdict.moves) fields["shortest"] = verdict.is_shortest;
    fields.update(more);
    add(level, is_winnable ? kExitYes : kExitNo,
        strings(is_winnable && !stage.has_time_limit ? "cli.winnable-untimed" : "cli." + keyword(verdict.status),
                {{"used", stopwatch_text(verdict.ticks)},
                 {"time", (verdict.ticks + verdict.ticks_left) / rules::kTicksPerSecond},
                 {"reason", reason}}),
        fields);
    if (options_.json || !with_way) return;
    const char* const words = !verdict.moves ? "cli.way" : verdict.is_shortest ? "cli.fewest-moves" : "cli.moves";
    if (has_route) console_.print("  " + strings(words, {{"count", route.size()}, {"route", route}}));
    if (is_winnable)
        console_.print("  " + strings("cli.recording", {{"recording", recording_text(verdict.recording)}}));
}

bool PackReport::add_if_unplayable(std::size_t level) {
    const Level& reported = file_.pack.levels[level];
    const auto cause = unplayable_reason(reported);
    if (!cause) return false;
    const std::string reason = console_.english.say(*cause);
    const int seconds = reported.seconds.value_or(default_seconds(reported.width(), reported.height()));
    add(level, kExitFailure, console_.strings("cli.unplayable"),
        {{"time", seconds == kNoTimeLimit ? Json() : Json(seconds)},
         {"status", keyword(Status::unwinnable)},
         {"reason", reason}});
    return true;
}

int PackReport::finish() const {
    if (options_.json) print_json(console_, {{"file", file_.path.string()}, {"levels", levels_}});
    return status_;
}

}  // namespace granary
