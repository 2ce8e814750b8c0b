#include "game/files/import/import.hpp"
#include "game/files/yaml_text.hpp"
#include "tests/files/refusals.hpp"
#include "tests/support/scratch.hpp"
#include "tests/support/testing.hpp"

// The files in the folder `tiled` are one map of our own, as Tiled 1.8.2 writes it in each form.
namespace granary {
namespace {

Path tiled_file(const std::string& name) { return Path(GRANARY_SOURCE "/tests/files/tiled") / name; }

std::string tiled_refusal(const std::string& text) {
    return failure_key([&] { import_maze(text, "a.tmx"); });
}

std::string small_tiled_map(const std::string& inside) {
    return R"(<map orientation="orthogonal" width="4" height="1" tilewidth="8" tileheight="8">)" + inside + "</map>";
}

std::string tiled_layer(const std::string& name, const std::string& ids) {
    return R"(<layer width="4" height="1" name=")" + name + R"("><data encoding="csv">)" + ids + "</data></layer>";
}

}  // namespace

TEST_CASE("a Tiled map reads the same in every form that Tiled writes") {
    const Path path = tiled_file(GENERATE("csv.tmx", "csv.tmj", "zlib.tmx", "zlib.tmj", "gzip.tmx", "infinite.tmx"));
    CAPTURE(path);
    const Level level = import_maze(read_file(path), path).level;
    CHECK(level.view == View::side);
    CHECK(map_text(level.map.cut({{0, 0}, {7, 3}}, Tile::wall)) == "........\n..*.....\nM/\\...tG\n####..##\n");
    REQUIRE(level.objects.size() == 3);
    CHECK(level.objects[0] == Object{{6, 2}, Tile::turtle, {{Property::facing, Direction::right}}});
    CHECK(level.objects[1] ==
          Object{{4, 3},
                 Fixture::lift,
                 {{Property::to, Cell{4, 1}}, {Property::width, 2}, {Property::seconds, Decimal{1'500'000}}}});
    CHECK(level.objects[2].get<Text>(Property::text) == Text::plain("小心 & \"jump\": 1"));
}

TEST_CASE("Tiled's tiles without a class take their layer's name, or else are walls") {
    const auto rows = [](const std::string& inside) {
        return map_text(import_maze(small_tiled_map(inside), "a.tmx").level.map);
    };
    const std::string ends = tiled_layer("mouse", "1,0,0,0") + tiled_layer("Granary", "0,0,0,1");
    CHECK(rows(tiled_layer("floor", "1,1,1,1") + tiled_layer("stones", "0,2,0,0") + ends) == "M#.G\n");
    CHECK(rows(tiled_layer("flowers", "0,2,0,0") + tiled_layer("wall", "0,0,3,0") + ends) == "M.#G\n");
}

TEST_CASE("a Tiled tileset in a file of its own is read from beside the map") {
    const Scratch scratch;
    const std::string map =
        small_tiled_map(R"(<tileset firstgid="5" source="a.tsx"/>)" + tiled_layer("all", "5,6,0,7"));
    CHECK(tiled_refusal(map) == "tiled.no-tileset");
    scratch.write(
        "a.tsx",
        R"(<tileset><tile id="0" class="mouse"/><tile id="1" class="key-x"/><tile id="2" type="granary"/></tileset>)");
    CHECK(map_text(import_maze(map, scratch / "a.tmx").level.map) == "Mx.G\n");
}

TEST_CASE("what is wrong with a Tiled map is named, and no cut file passes for whole") {
    CHECK(tiled_refusal(small_tiled_map(tiled_layer("wall", "1,0"))) == "tiled.wrong-data");
    CHECK(tiled_refusal(small_tiled_map(
              R"(<layer width="4" height="1"><data encoding="base64" compression="zstd">AA</data></layer>)")) ==
          "tiled.compression");
    CHECK(tiled_refusal(R"(<map orientation="isometric" tilewidth="8"/>)") == "tiled.not-square");
    CHECK(tiled_refusal(small_tiled_map(tiled_layer("cat", "1,0,0,0") + tiled_layer("ladder", "0,1,0,0"))) ==
          "tiled.both-views");
    for (const char* const name : {"zlib.tmx", "zlib.tmj"}) {
        const std::string whole = read_file(tiled_file(name));
        for (std::size_t size = 400; size + 10 < whole.size(); size += 97)
            CHECK_FALSE(tiled_refusal(whole.substr(0, size)).empty());
    }
}

}  // namespace granary
