#include <regex>
#include <set>

#include "game/files/pack_reader.hpp"
#include "game/files/strings.hpp"
#include "game/solver/solve.hpp"
#include "game/view/resources.hpp"
#include "game/world/replay.hpp"
#include "tests/support/testing.hpp"
#include "tests/support/unhurried.hpp"

namespace granary {

TEST_CASE("Classic's mazes are new each time, grow larger and tighter, and can be won") {
    const auto file = read_pack(Resources::find().packs() / "classic.yaml");
    REQUIRE(file->pack.levels.size() == 10);
    Recipe before{0, 0, {}, {Decimal::kOne}, {}, Decimal{5 * Decimal::kOne}};
    for (const Level& level : file->pack.levels) {
        const Recipe recipe = level.recipe.value();
        CHECK(recipe.width * recipe.height > before.width * before.height);
        CHECK(recipe.loops < before.loops);
        CHECK(recipe.slack < before.slack);
        CHECK(map_of(level, 1) != map_of(level, 2));
        CHECK(solve(make_stage(level)).status == Status::winnable);
        before = recipe;
    }
}

TEST_CASE("every string and icon that the code names exists", "[slow]") {
    const Resources resources = Resources::find();
    const Strings strings(resources.languages(), "en");
    const std::regex key(R"re([a-z]+\.[a-z0-9-]*[a-z0-9])re");
    const std::set<std::string> extensions{".yaml", ".lock", ".ttf", ".ttc", ".png", ".ext", ".cpp", ".txt"};
    for (const auto& entry : std::filesystem::recursive_directory_iterator(GRANARY_SOURCE "/game")) {
        if (!entry.is_regular_file()) continue;
        std::istringstream code(read_file(entry.path()));
        for (std::string piece; std::getline(code, piece, '"');) {
            CAPTURE(entry.path(), piece);
            if (piece.size() > 40 || extensions.contains(Path(piece).extension())) continue;
            if (std::regex_match(piece, key)) CHECK(strings.has(piece));
            if (piece.starts_with("icon-") && piece != "icon-")
                CHECK(file_exists(resources.sprites() / (piece + ".svg")));
        }
    }
    for (const TileInfo& tile : kTiles) CHECK(strings.has("tile." + std::string(tile.name) + "-help"));
}

}  // namespace granary
