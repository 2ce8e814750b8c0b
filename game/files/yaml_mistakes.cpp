#include "game/files/yaml_mistakes.hpp"

#include <algorithm>

#include "game/level/keywords.hpp"
#include "game/level/words.hpp"

namespace granary {
namespace {

/// One line, taken apart as far as it can be without parsing.
struct Line {
    Line(const SourceText& source, std::size_t line_start) : start(line_start) {
        const std::string_view whole = source.rest_of_line(start);
        body = trim(whole);
        indentation = whole.substr(0, whole.size() - body.size());
        const std::string_view entry = trim(body.starts_with("- ") ? body.substr(2) : body);
        const std::size_t colon = entry.find(':');
        if (colon == std::string_view::npos || body.starts_with('#')) return;
        key = entry.substr(0, colon);
        value = trim(entry.substr(colon + 1));
    }

    bool is_map_key() const { return key.size() == 3 && lower_case(key) == "map"; }
    bool opens_quote() const {
        return (value.starts_with('"') || value.starts_with('\'')) &&
               value.find(value.front(), 1) == std::string_view::npos;
    }

    std::size_t start;
    std::string_view indentation;
    std::string_view body;
    std::string_view key;
    std::string_view value;
};

/// A no-break or a full-width space, as web pages and input methods give, where YAML needs a plain one.
std::size_t odd_space_in(const Line& line) {
    const std::size_t after_key =
        line.key.empty() ? 0 : static_cast<std::size_t>(line.key.end() - line.body.begin()) + 1;
    for (const std::size_t place : {std::size_t{0}, std::size_t{line.body.starts_with('-') ? 1U : 0U}, after_key}) {
        if (line.body.substr(place).starts_with("\u00A0") || line.body.substr(place).starts_with("\u3000"))
            return place;
    }
    return std::string_view::npos;
}

/// Walks the file line by line, and keeps track of whether it is among the rows of a map.
class MistakeFinder {
public:
    MistakeFinder(const SourceText& source, Findings& findings) : source_(source), findings_(findings) {}

    void inspect(const Line& line, std::size_t stopped_at) {
        if (line.body.empty()) return;
        const std::size_t body_start = source_.offset_of(line.body);
        if (line.body.starts_with("```") || line.body.starts_with("~~~")) {
            findings_.error(body_start, {"yaml.code-fence"});
        } else if (const std::size_t tab = line.indentation.find('\t'); tab != std::string_view::npos) {
            findings_.error(line.start + tab, {"yaml.tab"});
        } else if (const std::size_t colon = line.body.find("："); colon < line.body.find_first_of(": #\"'", 2)) {
            findings_.error(body_start + colon, {"yaml.wide-colon"});
        } else if (const std::size_t space = odd_space_in(line); space != std::string_view::npos) {
            findings_.error(body_start + space, {"yaml.odd-space"});
        } else if (map_key_ && looks_like_map_row(line.body)) {
            inspect_row(line);
            return;
        } else if (line.opens_quote() && line.start <= stopped_at) {
            findings_.error(source_.offset_of(line.value), {"yaml.unclosed-quote"});
        } else if (line.start == source_.line_start(stopped_at) && line.value.find(": ") != std::string_view::npos &&
                   !line.value.starts_with('{')) {
            findings_.error(source_.offset_of(line.value), {"yaml.needs-quotes"});
        }
        map_key_ = line.is_map_key() ? std::optional(line) : std::nullopt;
        row_indentation_.reset();
    }

private:
    void inspect_row(const Line& row) {
        if (!map_key_) return;
        const std::size_t key_start = source_.offset_of(map_key_->key);
        if (!map_key_->value.starts_with('|')) {
            findings_.error(key_start, {"map.needs-bar"});
            map_key_.reset();
        } else if (row.indentation.size() != row_indentation_.value_or(row.indentation.size()) ||
                   row.indentation.size() <= source_.column_of(key_start)) {
            findings_.error(source_.offset_of(row.body), {"map.misindented"});
            map_key_.reset();
        }
        row_indentation_ = row.indentation.size();
    }

    const SourceText& source_;
    Findings& findings_;
    std::optional<Line> map_key_;
    std::optional<std::size_t> row_indentation_;
};

}  // namespace

void explain_mistake(const SourceText& source, std::size_t offset, const Message& otherwise, Findings& findings) {
    const std::size_t before = findings.error_count();
    if (otherwise.key != "yaml.too-many-values") {
        MistakeFinder finder(source, findings);
        const std::size_t stopped_line = source.line_start(offset);
        for (std::size_t start = 0; start < source.text().size(); start = source.next_line_start(start)) {
            finder.inspect(Line(source, start), stopped_line);
        }
    }
    if (findings.error_count() == before) findings.error(offset, otherwise);
}

bool looks_like_map_row(std::string_view line) {
    return !line.empty() &&
           std::all_of(line.begin(), line.end(), [](char c) { return c == ' ' || find_tile(c) != nullptr; });
}

}  // namespace granary
