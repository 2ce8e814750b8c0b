#include "game/files/progress_text.hpp"

#include <fmt/format.h>

#include <span>

#include "game/files/yaml_text.hpp"
#include "game/level/words.hpp"

namespace granary {
namespace {

constexpr std::size_t kMostValues = 5'000'000;  // a record has 13

struct NameList {
    const char* field;
    std::set<std::string> PackProgress::* names;
};

constexpr std::array kNameLists{NameList{"assisted", &PackProgress::assisted},
                                NameList{"skipped", &PackProgress::skipped},
                                NameList{"rewound", &PackProgress::rewound},
                                NameList{"rewound-with-grain", &PackProgress::rewound_with_grain},
                                NameList{"won-ids", &PackProgress::won_ids},
                                NameList{"skipped-ids", &PackProgress::skipped_ids},
                                NameList{"scenes-seen", &PackProgress::scenes_seen}};

struct Damaged : std::exception {};

const YamlNode& field(const YamlNode& map, std::string_view name, YamlNode::Kind kind) {
    const YamlNode* const node = map.find(name);
    if (node == nullptr || node->kind != kind) throw Damaged();
    return *node;
}

const std::string& text(const YamlNode& map, std::string_view name) {
    return field(map, name, YamlNode::Kind::scalar).text;
}

template <class Int = int>
Int number(const YamlNode& map, std::string_view name) {
    const auto value = parse_digits(text(map, name));
    if (!value || !std::in_range<Int>(*value)) throw Damaged();
    return static_cast<Int>(*value);
}

/// A list that is left out is empty.
std::span<const YamlNode> list(const YamlNode& map, std::string_view name) {
    const YamlNode* const node = map.find(name);
    if (node == nullptr || node->is_null()) return {};
    return field(map, name, YamlNode::Kind::list).children;
}

std::optional<YamlNode> parsed(const SourceText& source) {
    Findings ignored;
    return parse_yaml(source, ignored, kMostValues);
}

class ProgressReader {
public:
    explicit ProgressReader(ProgressByPack& packs) : packs_(packs) {}

    ProgressReading read(const SourceText& source) {
        const auto root = parsed(source);
        if (!root || root->kind != YamlNode::Kind::map) {
            read_line_by_line(source.text());
            reading_.lost = std::max<std::size_t>(reading_.lost, 1);
            return reading_;
        }
        attempt([&] { reading_.format = number<std::uint64_t>(*root, "format"); });
        if (reading_.format <= kProgressFormat) read_packs(*root);
        return reading_;
    }

private:
    template <class Step>
    void attempt(const Step& step) {
        try {
            step();
        } catch (const Damaged&) {
            ++reading_.lost;
        }
    }

    template <class ReadOne>
    void each(const YamlNode& map, std::string_view name, const ReadOne& read_one) {
        attempt([&] {
            for (const YamlNode& item : list(map, name)) attempt([&] { read_one(item); });
        });
    }

    void read_packs(const YamlNode& root) {
        if (root.find("packs") == nullptr) ++reading_.lost;
        each(root, "packs", [this](const YamlNode& node) { read_one_pack(node); });
    }

    void read_one_pack(const YamlNode& node) {
        PackProgress& pack = packs_[text(node, "id")];
        std::size_t known = 1;
        const auto each_in = [&](std::string_view name, const auto& read_one) {
            known += node.find(name) == nullptr ? 0U : 1U;
            each(node, name, read_one);
        };
        for (const NameList& names : kNameLists) {
            each_in(names.field, [&](const YamlNode& level) {
                if (level.kind != YamlNode::Kind::scalar) throw Damaged();
                (pack.*names.names).insert(level.text);
            });
        }
        each_in("records", [&](const YamlNode& record) {
            pack.keep_best(text(record, "level"),
                           {number<std::int64_t>(record, "score"), number(record, "ticks"), text(record, "recording"),
                            number(record, "format"), text(record, "all-grain") == "true",
                            record.find("moves") == nullptr ? 0 : number(record, "moves")});
            ++reading_.records;
        });
        each_in("friends", [&](const YamlNode& run) {
            pack.keep_best(FriendRun{text(run, "level"), text(run, "by"), number(run, "ticks"), number(run, "moves"),
                                     text(run, "recording")});
        });
        each_in("runs", [&](const YamlNode& run) {
            pack.keep_best(
                Run{number<std::int64_t>(run, "started"), number<std::int64_t>(run, "total"), number(run, "levels")});
        });
        reading_.lost += node.entry_count() - known;
    }

    /// The file is written with an entry on each line, so each can be read alone under the lines that head it.
    void read_line_by_line(std::string_view all) {
        std::string pack_line;
        std::string list_line;
        for (const std::string_view line : split_lines(all)) {
            const std::string_view body = trim(line);
            if (body.empty() || body.starts_with('#') || body == "packs:") continue;
            if (body.starts_with("format:")) {
                reading_.format = parse_digits(trim(body.substr(body.find(':') + 1))).value_or(1);
                if (reading_.format > kProgressFormat) return;
            } else if (body.starts_with("- id:") || line.starts_with("  - ")) {
                pack_line = read_alone(std::string(body)) ? body : "";
                list_line.clear();
            } else if (body.starts_with("- ") && !pack_line.empty()) {
                const std::string heading = body.starts_with("- {level:")     ? "records:"
                                            : body.starts_with("- {started:") ? "runs:"
                                            : body.starts_with("- {by:")      ? "friends:"
                                                                              : list_line;
                read_alone(fmt::format("{}\n  {}\n  {}", pack_line, heading, body));
            } else if (body.ends_with(':')) {
                list_line = body;
            } else {
                ++reading_.lost;
            }
        }
    }

    bool read_alone(const std::string& pack) {
        const std::size_t lost_before = reading_.lost;
        if (const auto root = parsed(SourceText("packs:\n" + pack))) {
            read_packs(*root);
        } else {
            ++reading_.lost;
        }
        return reading_.lost == lost_before;
    }

    ProgressByPack& packs_;
    ProgressReading reading_;
};

}  // namespace

ProgressReading merge_progress(ProgressByPack& packs, const SourceText& source) {
    return ProgressReader(packs).read(source);
}

std::string progress_text(const ProgressByPack& packs) {
    std::string text = fmt::format("format: {}\npacks:\n", kProgressFormat);
    for (const auto& [id, pack] : packs) {
        text += fmt::format("  - id: {}\n", scalar_text(id));
        if (!pack.records.empty()) text += "    records:\n";
        for (const auto& [fingerprint, record] : pack.records) {
            text += fmt::format(
                "      - {{level: {}, score: {}, ticks: {}, all-grain: {}, format: {}{}, recording: {}}}\n",
                scalar_text(fingerprint), record.score, record.ticks, record.has_all_grain, record.format,
                record.moves == 0 ? "" : fmt::format(", moves: {}", record.moves), scalar_text(record.recording));
        }
        for (const NameList& names : kNameLists) {
            if (!(pack.*names.names).empty()) text += fmt::format("    {}:\n", names.field);
            for (const std::string& name : pack.*names.names) text += fmt::format("      - {}\n", scalar_text(name));
        }
        if (!pack.friends.empty()) text += "    friends:\n";
        for (const auto& [level, table] : pack.friends) {
            for (const auto& [who, run] : table)
                text += fmt::format("      - {{by: {}, level: {}, ticks: {}, moves: {}, recording: {}}}\n",
                                    scalar_text(run.by), scalar_text(level), run.ticks, run.moves,
                                    scalar_text(run.recording));
        }
        if (!pack.runs.empty()) text += "    runs:\n";
        for (const Run& run : pack.runs)
            text += fmt::format("      - {{started: {}, total: {}, levels: {}}}\n", run.started, run.total, run.levels);
    }
    return text;
}

}  // namespace granary
