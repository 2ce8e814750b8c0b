#include "game/files/import/tiled.hpp"

#include <cmath>

#include "game/files/import/tiled_file.hpp"
#include "game/files/object_reader.hpp"
#include "game/files/yaml_tree.hpp"
#include "game/level/limit_messages.hpp"
#include "game/level/limits.hpp"
#include "game/level/words.hpp"

namespace granary {
namespace {

constexpr std::uint32_t kFlippedAcross = 1U << 31U;
constexpr std::uint32_t kFlipFlags = 0xFU << 28U;

/// Tiled 1.9 called it the class, and the versions before and after call it the type.
std::optional<ObjectKind> class_of(const TiledNode& node) {
    const auto kind = kind_named(text_in(node, "class"));
    return kind ? kind : kind_named(text_in(node, "type"));
}

int whole_in(const TiledNode& node, const char* field) {
    constexpr double most = 1 << 20;
    return static_cast<int>(std::clamp(number_in(node, field), -most, most));
}

std::uint32_t id_in(const TiledNode& node, const char* field) {
    return static_cast<std::uint32_t>(std::max(0.0, number_in(node, field)));
}

Area area_of_part(const TiledNode& part) {
    const Cell first{whole_in(part, "x"), whole_in(part, "y")};
    return {first, first + Cell{whole_in(part, "width") - 1, whole_in(part, "height") - 1}};
}

class TiledMap {
public:
    TiledMap(TiledNode root, const Path& path) : root_(std::move(root)) {
        if (text_in(root_, "orientation") != "orthogonal") throw Failure(Message{"tiled.not-square"});
        for (const TiledNode& tileset : list_in(root_, "tilesets")) read_tileset(tileset, path);
        list_layers(root_);
    }

    Imported read() {
        Level& level = imported_.level;
        measure();
        level.map = Map(area_.width(), area_.height(), Tile::road);
        for (const TiledNode* const layer : layers_) {
            if (layer->contains("objects")) {
                for (const TiledNode& object : list_in(*layer, "objects")) add_object(object);
            } else {
                add_tiles(*layer);
            }
        }
        // Without any wall by name, the tiles without a class must be what the author meant as walls.
        if (!unclassed_.empty() && !find_first(level.map, Tile::wall)) {
            for (const Cell cell : unclassed_)
                level.map[cell] = level.map[cell] == Tile::road ? Tile::wall : level.map[cell];
            imported_.choices.push_back({"tiled.unclassed-walls"});
        } else if (!unclassed_.empty() || has_left_out_) {
            imported_.choices.push_back({"tiled.left-out"});
        }
        settle_view();
        read_properties();
        return std::move(imported_);
    }

private:
    void read_tileset(const TiledNode& entry, const Path& path) {
        const std::string source = text_in(entry, "source");
        const Path file = path.parent_path() / path_from(source);
        if (!source.empty() && !file_exists(file)) throw Failure("tiled.no-tileset", {{"file", excerpt(source)}});
        const TiledNode tileset = source.empty() ? entry : parse_tiled(SourceText(read_file(file)).text());
        for (const TiledNode& tile : list_in(tileset, "tiles")) {
            if (const auto kind = class_of(tile))
                kinds_.insert_or_assign(id_in(entry, "firstgid") + id_in(tile, "id"), *kind);
        }
    }

    void list_layers(const TiledNode& group) {
        for (const TiledNode& layer : list_in(group, "layers")) {
            const std::string visible = text_in(layer, "visible");
            if (visible == "0" || visible == "false") continue;
            if (layer.contains("data") || layer.contains("chunks") || layer.contains("tiles") ||
                layer.contains("objects"))
                layers_.push_back(&layer);
            list_layers(layer);
        }
    }

    /// An infinite map is as large as its chunks together.
    void measure() {
        std::optional<Area> chunks;
        for (const TiledNode* const layer : layers_) {
            for (const TiledNode& chunk : list_in(*layer, "chunks")) {
                const Area own = area_of_part(chunk);
                chunks = enclosing(own, chunks.value_or(own));
            }
        }
        area_ = chunks.value_or(area_of_part(root_));
        if (!has_cells(area_) || std::min(number_in(root_, "tilewidth"), number_in(root_, "tileheight")) < 1)
            throw Failure(Message{"tiled.wrong-data"});
        if (std::max(area_.width(), area_.height()) > limits::kSide) throw Failure(map_too_large());
    }

    std::optional<ObjectKind> kind_of_id(std::uint32_t id) const {
        const auto found = kinds_.find(id & ~kFlipFlags);
        if (found == kinds_.end()) return std::nullopt;
        const Tile* const tile = std::get_if<Tile>(&found->second);
        if (tile == nullptr || !is_slope(*tile) || (id & kFlippedAcross) == 0) return found->second;
        return *tile == Tile::rising ? Tile::falling : Tile::rising;
    }

    void add_tiles(const TiledNode& layer) {
        const auto of_layer = class_of(layer) ? class_of(layer) : kind_named(text_in(layer, "name"));
        const auto add_part = [&](const TiledNode& part, const Area& area) {
            if (!has_cells(area) || area.within(area_) != area) throw Failure(Message{"tiled.wrong-data"});
            const auto ids =
                ids_in(layer, part, static_cast<std::size_t>(area.width()) * static_cast<std::size_t>(area.height()));
            const bool is_floor = area == area_ && std::find(ids.begin(), ids.end(), 0U) == ids.end();
            auto id = ids.begin();
            area.each([&](Cell cell) {
                const auto kind = kind_of_id(*id) ? kind_of_id(*id) : of_layer;
                if (*id++ == 0) return;
                if (kind) put(*kind, cell - area_.first, TiledNode::object());
                if (!kind && !is_floor) unclassed_.push_back(cell - area_.first);
            });
        };
        for (const TiledNode& chunk : list_in(layer, "chunks")) add_part(chunk, area_of_part(chunk));
        if (!layer.contains("chunks")) add_part(layer, area_of_part(layer));
    }

    /// It covers the cells whose middles it covers, and at least the one that its own middle is in.
    void add_object(const TiledNode& object) {
        const auto kind = class_of(object) ? class_of(object) : kind_of_id(id_in(object, "gid"));
        has_left_out_ = has_left_out_ || !kind;
        if (!kind) return;
        const auto span = [&](double start, const char* size, const char* tile_size, int first) {
            constexpr double most = 1 << 20;
            const double tile = number_in(root_, tile_size);
            const auto cell_at = [&](double pixel) {
                return static_cast<int>(std::floor(std::clamp(pixel / tile, -most, most))) - first;
            };
            const double length = number_in(object, size);
            const double inset = std::min(tile, length) / 2;
            return std::pair(cell_at(start + inset), cell_at(start + std::max(inset, length - inset)));
        };
        // A tile's object hangs from its bottom left corner, and any other from its top left.
        const double top = number_in(object, "y") - (object.contains("gid") ? number_in(object, "height") : 0);
        const auto [left, right] = span(number_in(object, "x"), "width", "tilewidth", area_.first.x);
        const auto [upper, lower] = span(top, "height", "tileheight", area_.first.y);
        TiledNode properties = TiledNode::object();
        for (const TiledNode& property : list_in(object, "properties")) {
            const std::string name = text_in(property, "name");
            if (std::any_of(kProperties.begin(), kProperties.end(),
                            [&](const PropertyInfo& row) { return row.name == name; }))
                properties[name] = text_in(property, property.contains("value") ? "value" : "data");
        }
        if (*kind == ObjectKind(Fixture::lift)) properties.emplace("width", right - left + 1);
        const bool is_single = std::holds_alternative<Fixture>(*kind) || *kind == ObjectKind(Tile::mouse) ||
                               *kind == ObjectKind(Tile::tom);
        const Area cells =
            Area{{left, upper}, is_single ? Cell{left, upper} : Cell{right, lower}}.within(imported_.level.map.area());
        has_left_out_ = has_left_out_ || !has_cells(cells);
        cells.each([&](Cell cell) { put(*kind, cell, properties); });
    }

    /// A later layer covers an earlier one, but a sack or a creature stands on a plate, ice or the like.
    void put(ObjectKind kind, Cell cell, TiledNode properties) {
        Tile& under = imported_.level.map[cell];
        const Tile* const tile = std::get_if<Tile>(&kind);
        const bool stands = is_mover(kind) && kind != ObjectKind(Tile::mouse) && under != Tile::road &&
                            can_stand_on(kind, under, View::maze);
        if (tile != nullptr && !stands) under = *tile;
        if (tile != nullptr && !stands && properties.empty()) return;
        if (objects_.size() == limits::kObjects) throw Failure(too_many_objects());
        properties["at"] = {cell.x, cell.y};
        properties["kind"] = name_of(kind);
        objects_.push_back(std::move(properties));
        is_side_ = is_side_ || !is_in_view(kind, View::maze);
    }

    void settle_view() {
        Level& level = imported_.level;
        const Census census(level.map);
        for (const TiledNode& property : list_in(root_, "properties"))
            is_side_ =
                is_side_ || (text_in(property, "name") == "view" && text_in(property, "value") == keyword(View::side));
        for (const TileInfo& row : kTiles) is_side_ = is_side_ || (census[row.tile] > 0 && !row.in_view(View::maze));
        if (!is_side_) return;
        level.view = View::side;
        level.theme = Theme::barn;
        for (const TileInfo& row : kTiles) {
            if (census[row.tile] > 0 && !row.in_view(View::side))
                throw Failure("tiled.both-views", {{"kind", name_of(row.tile)}});
        }
    }

    /// By the pack's own reader, since JSON is YAML too.
    void read_properties() {
        Level& level = imported_.level;
        const SourceText source(
            TiledNode{{"objects", objects_}}.dump(-1, ' ', false, TiledNode::error_handler_t::replace));
        Findings findings;
        if (const auto root = parse_yaml(source, findings); root && !objects_.empty())
            level.objects = read_objects(*root->find("objects"), level.view, level.map.area(), source, findings);
        if (findings.error_count() > 0) throw Failure(findings.located_in(source).front().message);
        forget_origins(level.objects);
    }

    TiledNode root_;
    std::map<std::uint32_t, ObjectKind> kinds_;  // by global id
    std::vector<const TiledNode*> layers_;
    Area area_{};
    Imported imported_;
    std::vector<TiledNode> objects_;
    std::vector<Cell> unclassed_;
    bool has_left_out_ = false;
    bool is_side_ = false;
};

}  // namespace

bool is_tiled_map(const SourceText& source) {
    const std::string_view text = trim(source.text());
    const auto has = [text](std::string_view part) { return text.find(part) != std::string_view::npos; };
    return has("tilewidth") && has("orientation") &&
           (text.starts_with('<') ? has("<map") : text.starts_with('{') && has("\"layers\""));
}

Imported read_tiled_map(const SourceText& source, const Path& path) {
    return TiledMap(parse_tiled(source.text()), path).read();
}

}  // namespace granary
