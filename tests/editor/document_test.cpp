#include "game/editor/document.hpp"

#include "engine/core/random.hpp"
#include "game/editor/new_levels.hpp"
#include "game/editor/tools.hpp"
#include "game/files/pack_writer.hpp"
#include "game/level/generator.hpp"
#include "tests/support/levels.hpp"
#include "tests/support/testing.hpp"

namespace granary {
namespace {

void edit_at_random(Document& document, Tools& tools, engine::Random& random) {
    const auto somewhere = [&] {
        return Cell{random.below(document.map().width()), random.below(document.map().height())};
    };
    switch (random.below(20)) {
        case 0:
            document.resize(
                {{random.between(-2, 2), random.between(-2, 2)}, {random.between(6, 20), random.between(6, 12)}});
            break;
        case 1: document.replace_map(generate_maze({9, 7}, random.next())); break;
        case 2:
            document.edit_settings(Topic::level_name, [&](Level& level) {
                level.name = Text::plain("鼠 #" + std::to_string(random.below(99)));
            });
            break;
        case 3:
            document.edit_details(Topic::none, [&](PackDetails& details) {
                details.author = Text::plain(std::to_string(random.below(99)));
            });
            break;
        case 4: random.below(2) == 0 ? document.add_level(starting_level()) : document.duplicate_level(); break;
        case 5: document.remove_level(); break;
        case 6: document.move_level((2 * random.below(2)) - 1); break;
        case 7: document.show_level(random.next() % document.pack().levels.size()); break;
        case 8: tools.flip(static_cast<Flip>(random.below(2))); break;
        case 9: document.set_view(cycled(document.level().view, 1)); break;
        case 11: tools.rotate(); break;
        case 12:
            document.edit_settings(Topic::none, [&](Level& level) {
                level.par = Decimal{random.between(1, 99) * Decimal::kOne / 2};
                level.par_moves = random.between(1, 99);
                level.need = {random.below(3), random.below(3)};
                level.aim = cycled(level.aim, random.below(2));
                level.hint.set("zh", "推 " + std::to_string(random.below(99)));
            });
            break;
        case 13:
            if (document.level().view == View::side)
                document.edit_object(Topic::none, lift_object(somewhere(), somewhere(), 3, 2));
            break;
        case 10: tools.carry(tools.copy()); [[fallthrough]];
        default:
            if (tools.carried() == nullptr) {
                const TileInfo& tile = kTiles[random.next() % kTiles.size()];
                if (tile.in_view(document.level().view)) tools.choose(tile.tile);
                tools.choose(static_cast<Tool>(random.below(7)));
            }
            tools.move_to(somewhere());
            tools.press({random.below(5) == 0, random.below(2) == 0});
            for (int moves = random.below(3); moves > 0; --moves) tools.move_to(somewhere());
            tools.release();
    }
    if (const auto landing = tools.take_overhanging()) tools.land(*landing, random.below(4) == 0);
    tools.keep_on_map();
}

std::string after(std::string_view rows, const std::function<void(Tools&)>& edit) {
    Document document({{}, {level_from(rows)}});
    Tools tools(document);
    edit(tools);
    std::string text = map_text(document.map());
    std::replace(text.begin(), text.end(), '\n', ' ');
    text.pop_back();
    return text;
}

void drag(Tools& tools, Cell from, Cell to, Tools::Manner manner = {}) {
    tools.move_to(from);
    tools.press(manner);
    tools.move_to(to);
    tools.release();
}

}  // namespace

TEST_CASE("1,000 random edits undo to the exact start, redo to the exact end, and save as they are") {
    engine::Random random(GENERATE(1U, 2U, 3U));
    const auto file =
        parse_pack("# mine\n" + pack_text(kFirstSteps, "name: One") + "  - generate: {size: 9x9, seed: 4}\n", "a.yaml");
    Document document(file->pack);
    Tools tools(document);
    for (int edit = 1; edit <= 1000; ++edit) {
        edit_at_random(document, tools, random);
        if (edit % 50 == 0)
            REQUIRE(same_content(parse_pack(write_pack(document.pack(), file.get()).bytes, "a.yaml")->pack,
                                 document.pack()));
    }
    const Pack end = document.pack();
    while (document.can_undo()) document.undo();
    CHECK(document.pack() == file->pack);
    CHECK_FALSE(document.is_edited());
    while (document.can_redo()) document.redo();
    CHECK(document.pack() == end);
}

TEST_CASE("the tools draw what they say") {
    CHECK(after("M.... ..... ....G", [](Tools& tools) { drag(tools, {1, 0}, {3, 2}); }) == "M#... .##.. ..##G");
    CHECK(after("M###G", [](Tools& tools) { drag(tools, {1, 0}, {2, 0}); }) == "M..#G");
    CHECK(after("M*##G", [](Tools& tools) { drag(tools, {1, 0}, {2, 0}, {.erases = true}); }) == "M..#G");
    CHECK(after("M.*.G", [](Tools& tools) {
              tools.choose(Tile::mouse);
              drag(tools, {1, 0}, {3, 0});
          }) == "..*MG");
    CHECK(after("M.#.. ..#.G", [](Tools& tools) {
              tools.choose(Tile::grain);
              tools.choose(Tool::fill);
              drag(tools, {1, 0}, {1, 0});
          }) == "M*#.. **#.G");
    CHECK(after("M... .... ...G", [](Tools& tools) {
              tools.choose(Tool::box);
              drag(tools, {2, 1}, {1, 0});
          }) == "M##. .##. ...G");
    CHECK(after("M#*..G", [](Tools& tools) {
              tools.choose(Tool::select);
              drag(tools, {1, 0}, {2, 0});
              drag(tools, {1, 0}, {3, 0});
          }) == "M..#*G");
    CHECK(after("M#*G", [](Tools& tools) { tools.flip(Flip::across); }) == "G*#M");
}

TEST_CASE("a side level's ground carries on into new columns and rows, and its pits stay pits") {
    Level level = level_from("M#.G #..# ##.#");
    level.view = View::side;
    Document document({{}, {level}});
    document.resize({{-1, -1}, {4, 3}});
    CHECK(map_text(document.map()) == "......\n.M#.G.\n##..##\n###.##\n###.##\n");
    document.undo();
    CHECK(document.level() == level);
}

TEST_CASE("undo costs memory by the tiles changed, not by the map") {
    Level level;
    level.map = Map(2048, 2048, Tile::road);
    Document document({{}, {level}});
    Tools tools(document);
    drag(tools, {0, 5}, {99, 5});
    CHECK(document.painted_bytes() == 100 * sizeof(PaintTiles::Dab));
}

}  // namespace granary
