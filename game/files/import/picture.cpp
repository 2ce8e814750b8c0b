#include "game/files/import/picture.hpp"

#include "game/files/import/ends.hpp"
#include "game/files/strings.hpp"
#include "game/level/limit_messages.hpp"
#include "game/level/limits.hpp"
#include "game/level/words.hpp"

namespace granary {
namespace {

/// 1 for wall.
using Ink = TileMap<std::uint8_t>;

int median_of(std::vector<int> numbers) {
    const auto middle = numbers.begin() + (std::ssize(numbers) / 2);
    std::nth_element(numbers.begin(), middle, numbers.end());
    return numbers.empty() ? 0 : *middle;
}

/// For each line between two columns of pixels, in how many rows a wall starts there, and in how many one ends.
struct Edges {
    std::vector<int> starts;
    std::vector<int> ends;
    int thickness = 0;  // of the thinner walls
};

/// `step` is (1, 0) for the columns, and (0, 1) for the rows.
Edges edges_of(const Ink& ink, Cell step) {
    const int length = step.x == 1 ? ink.width() : ink.height();
    const int breadth = step.x == 1 ? ink.height() : ink.width();
    Edges edges{std::vector<int>(static_cast<std::size_t>(length) + 1),
                std::vector<int>(static_cast<std::size_t>(length) + 1)};
    std::vector<int> runs;
    for (int line = 0; line < breadth; ++line) {
        int run = 0;
        for (int along = 0; along <= length; ++along) {
            const bool is_wall = ink.at_or(step.x == 1 ? Cell{along, line} : Cell{line, along}, 0) != 0;
            if (is_wall != (run > 0)) ++(is_wall ? edges.starts : edges.ends)[static_cast<std::size_t>(along)];
            if (!is_wall && run > 0) runs.push_back(run);
            run = is_wall ? run + 1 : 0;
        }
    }
    edges.thickness = median_of(std::move(runs));
    return edges;
}

/// In order: where many walls start, and where many end less `back`. A blurred edge spreads over a few pixels, and
/// counts once.
std::vector<int> grid_lines(const Edges& edges, int back, int blur) {
    std::vector<int> lines;
    for (const std::vector<int>* const counts : {&edges.starts, &edges.ends}) {
        const auto count_at = [counts](int at) {
            return at < 0 || at >= std::ssize(*counts) ? 0 : (*counts)[static_cast<std::size_t>(at)];
        };
        for (int at = 0; at < std::ssize(*counts); ++at) {
            const bool is_peak = count_at(at) > count_at(at - 1) && count_at(at) >= count_at(at + 1);
            if (count_at(at) >= std::max(1, 2 * edges.thickness / 3) && (is_peak || edges.thickness == 1))
                lines.push_back(counts == &edges.ends ? std::max(0, at - back) : at);
        }
    }
    std::sort(lines.begin(), lines.end());
    lines.erase(std::unique(lines.begin(), lines.end(), [blur](int kept, int next) { return next - kept <= blur; }),
                lines.end());
    return lines;
}

int usual_gap(const std::vector<int>& lines) {
    std::vector<int> gaps;
    for (std::size_t i = 1; i < lines.size(); ++i) gaps.push_back(lines[i] - lines[i - 1]);
    return median_of(std::move(gaps));
}

/// With those that no edge showed, where a gap is a few times the usual one.
std::vector<int> filled_in(const std::vector<int>& lines) {
    const int usual = usual_gap(lines);
    std::vector<int> all;
    for (std::size_t i = 1; i < lines.size(); ++i) {
        const int gap = lines[i] - lines[i - 1];
        const int parts = (gap + (usual / 2)) / usual;
        for (int part = 0; part < parts; ++part) all.push_back(lines[i - 1] + (gap * part / parts));
    }
    if (!lines.empty()) all.push_back(lines.back());
    return all;
}

/// The middle of each tile along one side. Thin walls take turns with cells; blocks are all of one size.
std::vector<int> tile_middles(const Edges& edges) {
    const int thickness = edges.thickness;
    const std::vector<int> walls = grid_lines(edges, thickness, thickness / 2);
    const bool has_thin_walls = 2 * usual_gap(walls) > 5 * thickness;
    const std::vector<int> lines = filled_in(has_thin_walls ? walls : grid_lines(edges, 0, thickness / 3));
    std::vector<int> middles;
    for (std::size_t i = 0; i < lines.size(); ++i) {
        if (has_thin_walls) middles.push_back(lines[i] + (thickness / 2));
        if (i + 1 < lines.size()) middles.push_back((lines[i] + lines[i + 1] + (has_thin_walls ? thickness : 0)) / 2);
    }
    return middles;
}

}  // namespace

bool is_picture(std::string_view bytes) {
    return starts_with_any(bytes, {"\x89PNG", "\xFF\xD8\xFF", "GIF8"}) ||
           (bytes.find('\0') != std::string_view::npos && starts_with_any(bytes, {"BM", "RIFF", "II*", "MM"}));
}

int best_threshold(const Greys& greys) {
    std::array<double, Threshold::kWhite + 1> counts{};
    double sum = 0;
    for (const std::uint8_t grey : greys.tiles()) {
        ++counts[grey];
        sum += grey;
    }
    const auto all = static_cast<double>(greys.tiles().size());
    double dark = 0;
    double dark_sum = 0;
    double widest = 0;
    int best = Threshold::kWhite / 2;
    for (std::size_t grey = 0; grey < counts.size(); ++grey) {
        dark += counts[grey];
        dark_sum += static_cast<double>(grey) * counts[grey];
        if (dark == 0 || dark == all) continue;
        const double dark_mean = dark_sum / dark;
        const double light_mean = (sum - dark_sum) / (all - dark);
        const double spread = dark * (all - dark) * (light_mean - dark_mean) * (light_mean - dark_mean);
        if (spread <= widest) continue;
        widest = spread;
        best = static_cast<int>((dark_mean + light_mean) / 2) + 1;
    }
    return best;
}

Imported import_picture(const Greys& greys, Threshold threshold, const Path& path, const ImportOptions& options) {
    constexpr std::size_t least_side = 3;
    Ink ink = greys;
    for (std::uint8_t& pixel : ink.tiles()) pixel = (pixel < threshold.grey) != threshold.are_walls_light ? 1 : 0;
    const std::vector<int> columns = tile_middles(edges_of(ink, {1, 0}));
    const std::vector<int> rows = tile_middles(edges_of(ink, {0, 1}));
    if (std::min(columns.size(), rows.size()) < least_side) throw Failure(Message{"picture.no-grid"});
    if (std::max(columns.size(), rows.size()) > limits::kSide) throw Failure(map_too_large());

    Imported imported;
    imported.level.name = Text::plain(printable(path.stem().string()));
    Map& map = imported.level.map = Map(static_cast<int>(columns.size()), static_cast<int>(rows.size()), Tile::road);
    map.area().each([&](Cell cell) {
        if (ink.at_or({columns[static_cast<std::size_t>(cell.x)], rows[static_cast<std::size_t>(cell.y)]}, 0) != 0)
            map[cell] = Tile::wall;
    });
    Findings findings;
    settle_ends(imported, options, true, findings);
    if (findings.error_count() > 0) throw Failure(findings.located_in(SourceText("")).front().message);
    if (is_goal_cut_off(map)) imported.choices.push_back({"picture.cut-off"});
    return imported;
}

}  // namespace granary
