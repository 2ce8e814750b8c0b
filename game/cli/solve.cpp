#include "game/cli/commands.hpp"
#include "game/cli/report.hpp"
#include "game/files/values.hpp"
#include "game/solver/routes/stepped_search.hpp"

namespace granary {
namespace {

SearchKind read_search(std::string_view text) {
    constexpr std::array<std::string_view, 3> names{"dfs", "bfs", "astar"};
    const std::string word = lower_case(trim(text));
    const auto found = std::find(names.begin(), names.end(), word == "a*" ? names.back() : word);
    if (found == names.end()) throw no_such_choice(text, names);
    return static_cast<SearchKind>(found - names.begin());
}

SteppedSearch::Order read_order(std::string_view text) {
    SteppedSearch::Order order = kDirections;
    do {
        if (lower_case(route_text(Route(order.begin(), order.end()))) == lower_case(trim(text))) return order;
    } while (std::next_permutation(order.begin(), order.end()));
    throw Failure("cli.not-an-order", {{"value", excerpt(text)}});
}

/// Each tile as it is first visited.
std::vector<Cell> visits_of(SteppedSearch search) {
    std::vector<Cell> visits;
    for (;; search.step()) {
        if (search.visited() > visits.size()) visits.push_back(search.current());
        if (search.state() != SteppedSearch::State::searching) return visits;
    }
}

}  // namespace

int run_solve(const Options& options, Console& console) {
    const auto traced = read_option("--trace", options.trace, read_search);
    const auto order = read_option("--order", options.order, read_order).value_or(kDirections);
    const Notation notation = chosen_notation(options).value_or(Notation{});
    const SharedPackFile file = console.open_pack(options.pack);
    PackReport report(options, console, *file);
    for (const std::size_t index : chosen_levels(options, *file)) {
        if (report.add_if_unplayable(index)) continue;
        const SharedStage stage = make_stage(file->pack.levels[index]);
        const Verdict verdict = solve(stage, console.start_budget(options, report.label(index)));
        const bool has_plan = stage->view == View::maze && !stage->has_step_rules;
        const std::vector<Cell> visits =
            traced && has_plan ? visits_of({*traced, stage->map, stage->start, order}) : std::vector<Cell>();
        Json more = Json::object();
        if (traced && options.json) more["trace"] = has_plan ? Json::array() : Json();
        std::string places;
        for (const Cell cell : visits) {
            if (options.json) more["trace"].push_back({cell.x, cell.y});
            if (!options.json) places += " (" + notation.text_of(cell) + ")";
        }
        report.add_verdict(index, *stage, verdict, true, more);
        if (!traced || options.json) continue;
        console.print(
            "  " + (has_plan ? console.strings("cli.trace", {{"search", console.strings("search." + keyword(*traced))},
                                                             {"count", visits.size()},
                                                             {"places", places}})
                             : console.strings("cli.no-trace")));
    }
    return report.finish();
}

}  // namespace granary
