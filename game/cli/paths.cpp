#include "game/cli/commands.hpp"
#include "game/cli/report.hpp"
#include "game/level/limits.hpp"
#include "game/level/words.hpp"
#include "game/solver/routes/count.hpp"
#include "game/solver/routes/lister.hpp"

namespace granary {
namespace {

constexpr std::uint64_t kAll = std::numeric_limits<std::uint64_t>::max();

std::uint64_t read_list_length(std::string_view text) {
    if (lower_case(trim(text)) == "all") return kAll;
    const auto length = parse_digits(trim(text));
    if (length.value_or(0) == 0) throw Failure("value.list", {{"value", excerpt(text)}});
    return *length;
}

void count(const Options& options, const Console& console, PackReport& report, std::size_t index, const Stage& stage) {
    const auto digits = count_routes(stage.map, stage.start, console.start_budget(options, report.label(index)));
    report.add(index, digits ? kExitYes : kExitNo,
               digits ? console.strings("routes.count", {{"count", console.strings.grouped(*digits)}})
                      : console.strings("cli.not-counted"),
               {{"count", digits ? Json(*digits) : Json()}});
}

/// For people the routes are printed as they are found. A JSON line has to be whole, so it holds them until the end.
void list(const Options& options, const Console& console, PackReport& report, std::size_t index, const Stage& stage,
          std::uint64_t most) {
    const Budget budget = console.start_budget(options, options.json ? report.label(index) : "");
    RouteLister lister(stage.map, stage.start, budget);
    Json routes = Json::array();
    std::uint64_t listed = 0;
    for (std::size_t bytes = 0;
         listed < most && bytes < limits::kSearchBytes / 8 && budget.allows(0) && console.surroundings.out; ++listed) {
        const auto route = lister.next(budget);
        if (!route) break;
        if (options.json) {
            routes.push_back(route_text(*route));
            bytes += route->size() + sizeof(std::string);
        } else {
            console.print(console.strings(
                "cli.route", {{"number", listed + 1}, {"count", route->size()}, {"route", route_text(*route)}}));
        }
    }
    const bool is_complete = listed == most || lister.is_complete();
    report.add(index, is_complete ? kExitYes : kExitNo,
               console.strings(is_complete ? "cli.listed" : "cli.listed-some", {{"count", listed}}),
               {{"routes", std::move(routes)}, {"complete", is_complete}});
}

}  // namespace

int run_paths(const Options& options, Console& console) {
    const auto most = read_option("--list", options.list, read_list_length);
    const SharedPackFile file = console.open_pack(options.pack);
    PackReport report(options, console, *file);
    for (const std::size_t index : chosen_levels(options, *file)) {
        const Level& level = file->pack.levels[index];
        if (level.view == View::side) {
            // Only asking for one by name is a mistake: a pack may mix the views.
            report.add(index, options.level ? kExitFailure : kExitYes, console.strings("cli.side-has-no-routes"),
                       {{"count", Json()}});
        } else if (!report.add_if_unplayable(index)) {
            const SharedStage stage = make_stage(level);
            most ? list(options, console, report, index, *stage, *most)
                 : count(options, console, report, index, *stage);
        }
    }
    return report.finish();
}

}  // namespace granary
