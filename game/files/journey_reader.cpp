#include "game/files/journey_reader.hpp"

#include <map>

#include "game/files/fields.hpp"
#include "game/files/values.hpp"

namespace granary {
namespace {

constexpr auto kJourneyFields = std::to_array<std::string_view>({"open", "stones", "scenery", "ending"});
constexpr auto kStoneFields =
    std::to_array<std::string_view>({"level", "at", "via", "from", "medals", "boss", "scene"});
constexpr auto kSceneryFields = std::to_array<std::string_view>({"look", "at", "through"});
constexpr auto kSceneFields = std::to_array<std::string_view>({"title", "panels", "credits"});
constexpr auto kPanelFields = std::to_array<std::string_view>({"picture", "text"});

/// A little may lie outside the map, so that a river can run off it.
Cell read_spot(std::string_view text) {
    constexpr int margin = 200;
    constexpr int widest = 1'000'000;
    const Cell spot = read_far_cell(text, limits::kCount);
    if (!Area{{-margin, -margin}, {widest, kFarmHeight + margin}}.contains(spot))
        throw Failure("journey.off-the-map", {{"width", widest}, {"height", kFarmHeight}});
    return spot;
}

class JourneyReader {
public:
    JourneyReader(const Pack& pack, const SourceText& source, Findings& findings)
        : source_(source), findings_(findings) {
        journey_.stones.resize(pack.levels.size());
        for (std::size_t index = 0; index < pack.levels.size(); ++index) levels_[level_id(pack, index)] = index;
    }

    Journey read(const YamlNode& node) {
        if (!is_map(node)) return journey_;
        const Fields fields(node, kJourneyFields, source_, findings_);
        journey_.open = fields.read("open", read_count);
        if (journey_.open) journey_.open = std::max(1, *journey_.open);
        for (const YamlNode& stone : list_of(fields, "stones")) read_stone(stone);
        for (const YamlNode& piece : list_of(fields, "scenery")) read_scenery(piece);
        journey_.ending = read_scene(fields.find("ending"));
        return std::move(journey_);
    }

private:
    bool is_map(const YamlNode& node) {
        if (node.kind != YamlNode::Kind::map) findings_.error(node.start, {"journey.not-fields"});
        return node.kind == YamlNode::Kind::map;
    }

    bool has(const YamlNode& node, const Fields& fields, std::string_view name) {
        if (fields.find(name) == nullptr) findings_.error(node.start, {"journey.lacks", {{"field", name}}});
        return fields.find(name) != nullptr;
    }

    std::span<const YamlNode> list_of(const Fields& fields, std::string_view name) {
        const YamlNode* const list = fields.find(name);
        if (list != nullptr && list->kind == YamlNode::Kind::list) return list->children;
        if (list != nullptr) findings_.error(list->start, {"journey.not-a-list", {{"field", name}}});
        return {};
    }

    std::vector<Cell> spots_of(const Fields& fields, std::string_view name) {
        constexpr std::size_t most = 500;
        std::vector<Cell> spots;
        for (const YamlNode& item : list_of(fields, name)) {
            if (spots.size() == most) {
                findings_.error(item.start, {"journey.too-many", {{"field", name}, {"limit", most}}});
                break;
            }
            if (const auto spot = fields.cell(item, read_spot)) spots.push_back(*spot);
        }
        return spots;
    }

    std::optional<std::size_t> level_in(const Fields& fields, std::string_view name) const {
        return fields.read(name, [this](std::string_view id) {
            const auto found = levels_.find(std::string(trim(id)));
            if (found == levels_.end()) throw Failure("journey.no-such-level", {{"id", excerpt(id)}});
            return found->second;
        });
    }

    void read_stone(const YamlNode& node) {
        if (!is_map(node)) return;
        const Fields fields(node, kStoneFields, source_, findings_);
        const auto level = has(node, fields, "level") ? level_in(fields, "level") : std::nullopt;
        if (!level) return;
        Stone& stone = journey_.stones[*level];
        stone = {.at = fields.cell("at", read_spot),
                 .via = spots_of(fields, "via"),
                 .from = level_in(fields, "from"),
                 .medals = fields.read("medals", read_count).value_or(0),
                 .is_boss = fields.read("boss", read_flag).value_or(false),
                 .scene = read_scene(fields.find("scene"))};
        if (stone.from < level) return;
        findings_.error(fields.find("from")->start, {"journey.from-later"});
        stone.from.reset();
    }

    void read_scenery(const YamlNode& node) {
        if (!is_map(node)) return;
        const Fields fields(node, kSceneryFields, source_, findings_);
        if (!has(node, fields, "look")) return;
        if (fields.find("through") != nullptr) {
            const auto look = fields.read("look", read_choice<Landform>);
            std::vector<Cell> spots = spots_of(fields, "through");
            if (spots.size() < 2) findings_.error(fields.find("through")->start, {"journey.short-line"});
            if (look && spots.size() >= 2) journey_.lands.push_back({*look, std::move(spots)});
        } else if (has(node, fields, "at")) {
            const auto look = fields.read("look", read_choice<Landmark>);
            if (const auto at = fields.cell("at", read_spot); at && look) journey_.sights.push_back({*look, *at});
        }
    }

    std::optional<Scene> read_scene(const YamlNode* node) {
        if (node == nullptr || !is_map(*node)) return std::nullopt;
        const Fields fields(*node, kSceneFields, source_, findings_);
        if (!has(*node, fields, "panels")) return std::nullopt;
        Scene scene{fields.text("title"), {}, fields.text("credits")};
        for (const YamlNode& item : list_of(fields, "panels")) {
            if (scene.panels.size() == Scene::kMostPanels) {
                findings_.error(item.start, {"journey.too-many", {{"field", "panels"}, {"limit", Scene::kMostPanels}}});
                break;
            }
            if (!is_map(item)) continue;
            const Fields panel(item, kPanelFields, source_, findings_);
            if (!has(item, panel, "picture")) continue;
            if (const auto picture = panel.read("picture", read_choice<StoryPicture>))
                scene.panels.push_back({*picture, panel.text("text")});
        }
        return scene.panels.empty() ? std::nullopt : std::optional(std::move(scene));
    }

    const SourceText& source_;
    Findings& findings_;
    std::map<std::string, std::size_t> levels_;
    Journey journey_;
};

}  // namespace

Journey read_journey(const YamlNode* node, const Pack& pack, const SourceText& source, Findings& findings) {
    if (node == nullptr || node->is_null()) return {.stones = std::vector<Stone>(pack.levels.size())};
    Findings own;
    Journey journey = JourneyReader(pack, source, own).read(*node);
    findings.add_as_warnings(own);
    return journey;
}

}  // namespace granary
