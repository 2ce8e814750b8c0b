#include "game/editor/brushes.hpp"
#include "game/editor/tools.hpp"
#include "game/files/pack_writer.hpp"
#include "game/world/replay.hpp"
#include "game/world/score.hpp"
#include "tests/support/levels.hpp"
#include "tests/support/testing.hpp"

namespace granary {
namespace {

constexpr std::string_view kYard = R"(# A yard
levels:
  - map: |
      M...~
      ..C.G
    objects:
      # by the gate
      - {at: [1, 0], kind: sign, text: {en: Shh!, zh: 嘘！}, mine: 7}  # whispered
      - at: [4, 0]  # in the mud
        kind: cat
        facing: left
      - {at: [2, 1], kind: Cat, facing: up}
)";

SharedPackFile yard() { return parse_pack(std::string(kYard), "yard.yaml"); }

std::string replaced(std::string text, std::string_view part, std::string_view by) {
    return text.replace(text.find(part), part.size(), by);
}

std::string first_problem(const std::string& text) {
    try {
        const auto problems = parse_pack(text, "a.yaml")->problems;
        return problems.empty() ? "" : problems.front().message.key;
    } catch (const BadFile& bad) {
        return bad.message().key;
    }
}

std::string with_objects(const std::string& list) { return pack_text("M.~#*G", "objects: " + list); }

}  // namespace

TEST_CASE("a pack has the lowest format that holds it, unless it gives one") {
    const auto format_of = [](const std::string& text) {
        return make_stage(parse_pack(text, "a.yaml")->pack.levels[0])->format;
    };
    CHECK(format_of(pack_text("M.G")) == kFormat1);
    CHECK(format_of("format: 2\n" + pack_text("M.G")) == kFormat2);
    CHECK(format_of(pack_text("M.G") + "  - {map: MG, time: none}\n") == kFormat2);
    CHECK(format_of(std::string(kYard)) == kFormat2);
    CHECK(first_problem("format: 1\n" + std::string(kYard)) == "pack.raise-format");
    CHECK(first_problem("format: 1\n" + pack_text("M.G", "time: none")) == "pack.raise-format");
    CHECK(first_problem("format: 3\n" + pack_text("M.G")) == "pack.newer");
}

TEST_CASE("a pack of format 1 that has notes of its own under objects still opens") {
    CHECK(first_problem(with_objects("two cats")) == "field.own-objects");
    CHECK(first_problem("format: 1\n" + with_objects("[cat, sign]")) == "field.own-objects");
    CHECK(first_problem("format: 2\n" + with_objects("two cats")) == "object.not-a-list");
}

TEST_CASE("the writer gives the lowest format that keeps the outcomes") {
    Pack pack{{}, {level_from("M.G")}};
    CHECK(write_pack(pack).bytes.starts_with("format: 1\n"));
    pack.levels[0].seconds = kNoTimeLimit;
    CHECK(write_pack(pack).bytes.starts_with("format: 2\n"));

    const auto file = yard();
    Pack bare = file->pack;
    bare.levels[0].objects.clear();
    CHECK(write_pack(bare, file.get()).bytes == "# A yard\nformat: 2\nlevels:\n  - map: |\n      M...~\n      ..C.G\n");
}

TEST_CASE("format 2 scores grain, creatures and all the grain higher, and no limit leaves no time") {
    Level level = level_from(kFirstSteps);
    level.format = kFormat2;
    const auto score = [&](const char* keys) {
        return score_of(replay(make_stage(level), parse_recording(keys))).total();
    };
    CHECK(score("U20 R40 D30") == 139);
    CHECK(score("R10 L10 U20 R40 D30") == 118 + 10);  // 166 / (11 / 6) + 28.17
    CHECK(score("R20 L20 U20 R40 D30") == 104 + 20 + 100);
    level.seconds = kNoTimeLimit;
    CHECK(score("U20 R40 D30") == 110);
    CHECK(score("LR59910 U20 R40 D30") == 0);
    CHECK(replay(make_stage(level), parse_recording("LR59910 U20 R40 D30")).outcome == Outcome::won);
}

TEST_CASE("an object stands on another tile, or gives properties to the same one") {
    const World world(make_stage(yard()->pack.levels[0]));
    std::vector<std::pair<Cell, Direction>> cats;
    world.actors.each([&](engine::Handle /*handle*/, const Actor& cat) { cats.emplace_back(cat.cell(), cat.facing); });
    CHECK(cats == decltype(cats){{{4, 0}, Direction::left}, {{2, 1}, Direction::up}});
    CHECK(world.tile_at({4, 0}) == Tile::mud);

    const auto file = parse_pack(
        pack_text("~.X.",
                  "objects: [{at: [0, 0], kind: mouse}, {at: '1,0', kind: key-x}, {at: [3, 0], kind: granary}]"),
        "a.yaml");
    CHECK(replay(make_stage(file->pack.levels[0]), parse_recording("R99")).ticks == 35);
}

TEST_CASE("a lift and a box are read, saved, copied and flipped with all their properties") {
    const auto barn = [](const std::string& list) {
        return pack_text("M..?...G ........", "view: side\nobjects: " + list);
    };
    const auto file = parse_pack(barn("[{at: [1, 1], kind: lift, to: '4, 0', width: 3, seconds: 1.50}, {at: [3, 0], "
                                      "kind: grain-box, holds: Fire-Flower}]"),
                                 "a.yaml");
    const Level& level = file->pack.levels[0];
    const SharedStage stage = make_stage(level);
    CHECK(stage->lifts.at(0).box_at(90) == Box{{4 * kTile, 0}, {3 * kTile, rules::kLiftThickness}});
    CHECK(stage->content_of({3, 0}) == Tile::fire_flower);
    CHECK(parse_pack(write_pack(file->pack).bytes, "a.yaml")->pack.levels[0].objects == level.objects);

    const Piece part = piece_of(level.map, level.objects, {{1, 1}, {2, 1}});
    CHECK(piece_from_text(piece_text(part), View::side).value().objects.at(0).get<Cell>(Property::to) == Cell{3, -1});
    const Object mirrored = flipped(level.objects[0], Flip::across, level.map.area());
    CHECK(mirrored.at == Cell{4, 1});
    CHECK(mirrored.get<Cell>(Property::to) == Cell{1, 0});
    CHECK(flipped(mirrored, Flip::across, level.map.area()) == level.objects[0]);

    CHECK(first_problem(barn("[{at: [1, 1], kind: lift, to: [8, 0]}]")) == "object.leaves-map");
    CHECK(first_problem(barn("[{at: [1, 1], kind: lift, to: [-1, 0]}]")) == "object.leaves-map");
    CHECK(first_problem(barn("[{at: [1, 1], kind: lift, width: 0}]")) == "value.width");
    CHECK(first_problem(barn("[{at: [1, 1], kind: lift, seconds: 0}]")) == "value.lift-seconds");
    CHECK(first_problem(barn("[{at: [3, 0], kind: grain-box, holds: cat}]")) == "value.choice");
}

TEST_CASE("burrows are of format 1 in a maze, and of format 2 from the side") {
    CHECK(first_problem("format: 1\n" + pack_text("M11G")).empty());
    CHECK(first_problem("format: 1\n" + pack_text("M11G", "view: side")) == "pack.raise-format");
}

TEST_CASE("what is wrong with an object is named") {
    using Case = std::pair<const char*, const char*>;
    const auto [list, key] = GENERATE(
        Case{"[{at: [1, 0]}]", "object.incomplete"}, Case{"[{at: [6, 0], kind: sign}]", "object.outside"},
        Case{"[{at: [1], kind: sign}]", "value.cell"}, Case{"[{at: [-1, 0], kind: sign}]", "value.cell"},
        Case{"[{at: [1, 0], kind: turtle}]", "value.choice"},
        Case{"[{at: [1, 0], kind: cat, facing: north}]", "value.choice"},
        Case{"[{at: [1, 0], kind: sign, facing: up}]", "object.wrong-property"},
        Case{"[{at: [1, 0], kind: cat, facnig: up}]", "field.unknown"},
        Case{"[{at: [3, 0], kind: sign}]", "object.no-room"}, Case{"[{at: [2, 0], kind: grain}]", "object.no-room"},
        Case{"[{at: [1, 0], kind: mouse}]", "map.second-mouse"},
        Case{"[{at: [1, 0], kind: cat}, {at: [1, 0], kind: cat}]", "object.together"},
        Case{"[{at: [1, 0], kind: cat}, {at: [1, 0], kind: sign}]", ""});
    CHECK(first_problem(with_objects(list)) == key);
}

TEST_CASE("saving objects changes only what was edited") {
    const auto file = yard();
    Pack pack = file->pack;
    Objects& objects = pack.levels[0].objects;
    std::string expected = file->bytes();
    SECTION("one on a line of its own") {
        objects[0].at = {2, 0};
        expected = replaced(expected, "[1, 0]", "[2, 0]");
    }
    SECTION("one with a line for each field") {
        objects[1].properties[Property::facing] = Direction::down;
        expected = replaced(expected, "left", "down");
    }
    SECTION("one less and one more") {
        objects.back() = {{3, 1}, Fixture::sign};
        expected = replaced(expected, "[2, 1], kind: Cat, facing: up", "[3, 1], kind: sign");
    }
    CHECK(write_pack(pack, file.get()).bytes == expected);
}

TEST_CASE("decor may stand on a maze's wall, keeps its look when saved, and changes nothing in play") {
    const auto file =
        parse_pack(pack_text("M.#.G .....", "objects: [{at: [2, 0], kind: decor, look: Apple-Tree}]"), "a.yaml");
    Level level = file->pack.levels[0];
    CHECK(file->problems.empty());
    CHECK(make_stage(level)->map[{2, 0}] == Tile::wall);
    CHECK(parse_pack(write_pack(file->pack).bytes, "a.yaml")->pack.levels[0].objects.at(0).get<Decor>(Property::look) ==
          Decor::apple_tree);
    const std::string with_decor = fingerprint(level);
    level.objects.clear();
    CHECK(fingerprint(level) == with_decor);
    CHECK(first_problem(with_objects("[{at: [1, 0], kind: sign, look: oak}]")) == "object.wrong-property");
    CHECK(first_problem(with_objects("[{at: [1, 0], kind: decor, look: dragon}]")) ==
          first_problem(with_objects("[{at: [1, 0], kind: dragon}]")));
}

TEST_CASE("a fingerprint follows the objects that bear on play, in any order") {
    Level level = yard()->pack.levels[0];
    const std::string before = fingerprint(level);
    std::swap(level.objects[1], level.objects[2]);
    level.objects.erase(level.objects.begin());
    CHECK(fingerprint(level) == before);
    level.objects[0].properties[Property::facing] = Direction::down;
    CHECK(fingerprint(level) != before);
}

TEST_CASE("objects go through resizing, flipping, the clipboard and undo") {
    const Pack original = yard()->pack;
    Document document(original);
    Tools tools(document);
    const auto objects = [&] { return document.level().objects; };
    SECTION("resize") {
        document.resize({{-2, 0}, {3, 1}});
        REQUIRE(objects().size() == 2);
        CHECK(objects()[0].at == Cell{3, 0});
    }
    SECTION("flip") {
        tools.flip(Flip::across);
        REQUIRE(objects().size() == 3);
        CHECK(objects()[1] == Object{{0, 0}, Tile::cat, {{Property::facing, Direction::right}}});
        CHECK(objects()[2].get<Direction>(Property::facing) == Direction::up);
    }
    SECTION("clipboard") {
        tools.select({{1, 0}, {2, 0}});
        tools.carry(piece_from_text(piece_text(tools.copy()), View::maze).value());
        tools.move_to({0, 1});
        tools.press({});
        CHECK(objects().back() == moved(original.levels[0].objects[0], {-1, 1}));
    }
    SECTION("paint") {
        document.paint({1, 0}, Tile::road);
        document.finish_step();
        CHECK(objects().size() == 2);
    }
    SECTION("another view") {
        document.set_view(View::side);
        CHECK(objects().size() == 1);
    }
    const Pack edited = document.pack();
    document.undo();
    CHECK(document.pack() == original);
    document.redo();
    CHECK(document.pack() == edited);
}

TEST_CASE("the editor raises an old pack only when a newer piece goes in, and undo lowers it") {
    Document document({{}, {level_from("M..G"), level_from("MG")}});
    document.paint({1, 0}, Tile::cat);
    document.finish_step();
    CHECK(document.pack().details.format == kFormat1);
    document.place({{2, 0}, Fixture::sign});
    document.finish_step();
    CHECK(document.pack().details.format == kFormat2);
    CHECK(document.pack().levels[1].format == kFormat2);
    document.undo();
    CHECK(document.pack().details.format == kFormat1);
}

}  // namespace granary
