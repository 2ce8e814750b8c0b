#include "game/files/pack_reader.hpp"

#include <unordered_set>

#include "game/files/fields.hpp"
#include "game/files/journey_reader.hpp"
#include "game/files/map_reader.hpp"
#include "game/files/object_reader.hpp"
#include "game/files/values.hpp"
#include "game/level/limit_messages.hpp"
#include "game/level/limits.hpp"
#include "game/level/recording.hpp"
#include "game/level/stage.hpp"

namespace granary {
namespace {

using Kind = YamlNode::Kind;

std::string tidy_recording(std::string_view text) { return recording_text(parse_recording(text)); }

class PackReader {
public:
    PackReader(const SourceText& source, Findings& findings) : source_(source), findings_(findings) {}

    Pack read(const YamlNode& root) {
        if (root.kind != Kind::map) {
            const bool is_fenced = trim(source_.text()).starts_with("```");
            findings_.error(root.start, {is_fenced ? "yaml.code-fence" : "pack.not-a-pack"});
            return {};
        }
        if (is_from_newer_game(root)) return {};

        std::vector<std::string_view> known(kPackFields.begin(), kPackFields.end());
        known.push_back(kJourneyField);
        const Fields fields(root, known, source_, findings_);
        if (const auto format = fields.read("format", read_whole_number)) given_format_ = static_cast<Format>(*format);
        if (given_format_ == 0) findings_.error(root.find("format")->start, {"pack.format-zero"});
        Pack pack{{fields.string("id"), fields.text("name"), fields.text("author"), fields.text("description")}, {}};

        pack.details.revision = read_revision(fields);

        const YamlNode* const levels = fields.find("levels");
        if (levels == nullptr || levels->kind != Kind::list || levels->children.empty()) {
            const YamlNode* const key = fields.key_of("levels");
            findings_.error(key == nullptr ? root.start : key->start, {"pack.no-levels"});
        } else if (levels->children.size() > limits::kLevels) {
            findings_.error(levels->children[limits::kLevels].start, too_many_levels());
        } else {
            read_levels(*levels, pack);
        }
        set_format(pack, given_format_ ? *given_format_ : format_needed(pack));
        return pack;
    }

private:
    /// Asked first, since nothing else in such a file need make sense.
    bool is_from_newer_game(const YamlNode& root) {
        Findings ignored;
        const auto format = Fields(root, kPackFields, source_, ignored).read("format", read_whole_number);
        if (std::cmp_less_equal(format.value_or(0), kNewestFormat)) return false;
        findings_.error(root.find("format")->start, {"pack.newer", {{"format", format.value_or(0)}}});
        return true;
    }

    /// Format 1 ignored the field, so anything but a number is no error.
    std::uint64_t read_revision(const Fields& fields) {
        const YamlNode* const node = fields.find("revision");
        try {
            return node == nullptr ? 0 : read_whole_number(node->text);
        } catch (const Failure& failure) {
            findings_.warn(node->start, failure.message());
            return 0;
        }
    }

    void read_levels(const YamlNode& list, Pack& pack) {
        std::int64_t tiles = 0;
        for (const YamlNode& node : list.children) {
            if (node.kind != Kind::map) {
                findings_.error(node.start, {"pack.not-a-level"});
                continue;
            }
            Level level = read_level(node);
            level.origin = pack.levels.size();
            tiles += std::int64_t{level.width()} * level.height();
            if (tiles > limits::kPackTiles) {
                findings_.error(node.start, too_many_tiles());
                return;
            }
            pack.levels.push_back(std::move(level));
        }
    }

    Level read_level(const YamlNode& node) {
        const Fields fields(node, kLevelFields, source_, findings_);
        Level level;
        level.id = read_id(fields);
        level.name = fields.text("name");
        level.chapter = fields.text("chapter");
        level.hint = fields.text("hint");
        level.view = fields.read("view", read_choice<View>).value_or(level.view);
        level.theme = fields.read("theme", read_choice<Theme>).value_or(level.theme);
        level.seconds = fields.read("time", read_seconds);
        level.par = fields.read("par", read_par);
        level.night = fields.read("night", read_flag).value_or(false);
        read_goal(fields, level);
        read_layout(node, fields, level);
        refuse_newer_parts(fields, level);
        level.proof = read_proof(fields, "proof", level);
        level.grain_proof = read_proof(fields, "grain-proof", level);
        level.runs = read_runs(fields.find("runs"));
        return level;
    }

    /// The level can do without them, and format 1 ignored the field, so what is wrong is only left out.
    std::vector<NamedRun> read_runs(const YamlNode* list) {
        std::vector<NamedRun> runs;
        if (list == nullptr) return runs;
        Findings own;
        if (list->kind != Kind::list) own.error(list->start, {"level.run-shape"});
        for (const YamlNode& item : list->kind == Kind::list ? list->children : std::span<const YamlNode>()) {
            const Fields fields(item, kRunFields, source_, own);
            const auto recording = fields.read("recording", tidy_recording);
            if (fields.find("recording") == nullptr) own.error(item.start, {"level.run-shape"});
            if (runs.size() == limits::kRuns) {
                own.error(item.start, {"level.too-many-runs", {{"limit", limits::kRuns}}});
                break;
            }
            if (recording && !recording->empty()) runs.push_back({fields.string("by"), *recording});
        }
        findings_.add_as_warnings(own);
        return runs;
    }

    /// Format 1 ignored these fields, so an author may have kept notes of their own under their names.
    void read_goal(const Fields& fields, Level& level) {
        const auto is_meant = [&](const char* name, const auto& looks_meant) {
            const YamlNode* const node = fields.find(name);
            if (node == nullptr) return false;
            if (looks_meant(*node) || given_format_.value_or(kFormat1) > kFormat1) return true;
            findings_.warn(fields.key_of(name)->start, {"field.own-field", {{"field", name}}});
            return false;
        };
        const auto has_counts = [](const YamlNode& node) {
            return node.find("sacks") != nullptr || node.find("grain") != nullptr;
        };
        if (is_meant("par-moves", [](const YamlNode& node) { return parse_digits(node.text).has_value(); }))
            level.par_moves = fields.read("par-moves", read_count);
        if (is_meant("goal", [](const YamlNode& node) { return parse_keyword<Aim>(trim(node.text)).has_value(); }))
            level.aim = fields.read("goal", read_choice<Aim>).value_or(level.aim);
        if (!is_meant("need", has_counts)) return;
        const YamlNode& node = *fields.find("need");
        if (node.kind != Kind::map) {
            findings_.error(node.start, {"level.need-shape"});
            return;
        }
        const Fields counts(node, kNeedFields, source_, findings_);
        level.need = {counts.read("sacks", read_count).value_or(0), counts.read("grain", read_count).value_or(0)};
    }

    void refuse_newer_parts(const Fields& fields, const Level& level) {
        const auto part = newest_part(level);
        if (!part || !given_format_ || *given_format_ == 0 || part->format <= *given_format_) return;
        findings_.error(
            fields.key_of(part->field)->start,
            {"pack.raise-format", {{"part", part->name}, {"format", part->format}, {"given", *given_format_}}});
    }

    void read_level_objects(const Fields& fields, Level& level) {
        const YamlNode* const list = fields.find("objects");
        if (list == nullptr) return;
        // Format 1 ignored the field, so an author may have kept notes of their own under its name.
        const auto is_object = [](const YamlNode& item) {
            return item.find("kind") != nullptr || item.find("at") != nullptr;
        };
        const bool has_objects =
            list->kind == Kind::list &&
            (list->children.empty() || std::any_of(list->children.begin(), list->children.end(), is_object));
        if (!has_objects && given_format_.value_or(kFormat1) == kFormat1) {
            findings_.warn(fields.key_of("objects")->start, {"field.own-objects"});
        } else if (level.recipe) {
            findings_.error(fields.key_of("objects")->start, {"object.generated"});
        } else {
            level.objects = read_objects(*list, level.view, level.map.area(), source_, findings_);
        }
    }

    std::string read_id(const Fields& fields) {
        std::string id = fields.string("id");
        if (id.empty()) return id;
        const bool is_number = id.find_first_not_of(kDigits) == std::string::npos;
        if (is_number || !ids_.insert(id).second) {
            findings_.error(fields.find("id")->start,
                            {is_number ? "level.id-digits" : "level.id-twice", {{"id", excerpt(id)}}});
        }
        return id;
    }

    void read_layout(const YamlNode& node, const Fields& fields, Level& level) {
        const YamlNode* const recipe_key = fields.find("generate") == nullptr ? nullptr : fields.key_of("generate");
        // An empty `map` alone has most likely lost its rows as comments, which the map's reader explains.
        const YamlNode* const rows = node.find("map");
        const bool has_map =
            rows != nullptr && (!rows->is_null() || (rows->kind == Kind::nothing && recipe_key == nullptr));
        const YamlNode* const map_key = has_map ? fields.key_of("map") : nullptr;
        if ((map_key == nullptr) == (recipe_key == nullptr)) {
            findings_.error(map_key == nullptr ? node.start : recipe_key->start,
                            {map_key == nullptr ? "level.no-map" : "level.map-and-generate"});
            return;
        }
        if (map_key != nullptr) {
            level.map = read_map(*map_key, *node.find("map"), level.view, source_, findings_);
        } else {
            level.recipe = read_recipe(*recipe_key, *node.find("generate"), level);
        }
        if (!level.recipe && level.map.empty()) return;
        read_level_objects(fields, level);
        const std::size_t place = (map_key != nullptr ? map_key : recipe_key)->start;
        if (Census(level.map).of(Role::creature) > limits::kCreatures)
            findings_.error(place, {"level.too-many-creatures", {{"limit", limits::kCreatures}}});
        if (auto reason = unplayable_reason(level)) {
            const bool is_of_objects = reason->key.starts_with("object.");
            findings_.add(Severity::level_error, is_of_objects ? fields.key_of("objects")->start : place,
                          std::move(*reason));
        }
    }

    std::optional<Recipe> read_recipe(const YamlNode& key, const YamlNode& node, const Level& level) {
        const Fields fields(node, kRecipeFields, source_, findings_);
        if (fields.find("size") == nullptr) findings_.error(key.start, {"level.no-size"});
        const auto size =
            fields.read("size", [](std::string_view text) { return read_size(text, limits::kLeastGeneratedSide); });
        Recipe recipe;
        recipe.algorithm = fields.read("algorithm", read_choice<Algorithm>).value_or(recipe.algorithm);
        recipe.loops = fields.read("loops", read_loops).value_or(recipe.loops);
        recipe.seed = fields.read("seed", read_whole_number);
        recipe.slack = fields.read("slack", read_slack);
        if (recipe.slack && level.seconds) findings_.warn(fields.key_of("slack")->start, {"level.slack-and-time"});
        if (!size) return std::nullopt;
        recipe.width = size->width;
        recipe.height = size->height;
        return recipe;
    }

    std::string read_proof(const Fields& fields, std::string_view name, const Level& level) {
        const auto proof = fields.read(name, tidy_recording);
        if (proof && level.is_new_each_play()) findings_.warn(fields.key_of(name)->start, {"level.proof-without-seed"});
        return proof.value_or("");
    }

    const SourceText& source_;
    Findings& findings_;
    std::optional<Format> given_format_;
    std::unordered_set<std::string> ids_;
};

}  // namespace

Problem PackFile::problem_at(std::size_t level, std::string_view field, Severity severity, Message message) const {
    const YamlNode& node = tree.find("levels")->children[level];
    const YamlNode* const value = node.find(field);
    Findings findings;
    findings.add(severity, value == nullptr ? node.start : value->start, std::move(message));
    return findings.located_in(source).front();
}

SharedPackFile parse_pack(std::string bytes, const Path& path) {
    auto file = std::make_shared<PackFile>();
    file->path = path;
    file->source = pack_source(std::move(bytes));
    Findings findings;
    if (auto tree = parse_yaml(file->source, findings)) {
        file->tree = std::move(*tree);
        file->pack = PackReader(file->source, findings).read(file->tree);
        file->journey = read_journey(file->tree.find(kJourneyField), file->pack, file->source, findings);
    }
    file->problems = findings.located_in(file->source);
    if (findings.error_count() > 0) throw BadFile(path.string(), std::move(file->problems));
    return file;
}

SharedPackFile read_pack(const Path& path) { return parse_pack(read_file(path), path); }

}  // namespace granary
