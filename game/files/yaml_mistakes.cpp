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
    bool opens_block() const { return value.starts_with('|') || value.starts_with('>'); }
    std::size_t key_column() const { return indentation.size() + std::min(body.find_first_not_of("- "), body.size()); }
    bool opens_bracket() const {
        const auto count = [this](char c) { return std::count(value.begin(), value.end(), c); };
        return (value.starts_with('{') || value.starts_with('[')) && count('{') + count('[') > count('}') + count(']');
    }
    /// As in "time 90" or "time:90".
    bool lacks_colon() const {
        return !body.starts_with('#') && !body.ends_with(':') && body.find(": ") == std::string_view::npos &&
               body.find_first_of("{}[]\"'") == std::string_view::npos && body != "-" && body != "---";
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

/// Where the quoted text that starts there ends. Nothing if it doesn't, or if other words follow its end.
std::optional<std::size_t> proper_end_of_quote(const SourceText& source, std::size_t start) {
    const auto end = closing_quote(source.text(), start);
    if (!end) return std::nullopt;
    const std::string_view after = trim(source.rest_of_line(*end + 1));
    return after.empty() || after.find_first_of(",]}#") == 0 ? end : std::nullopt;
}

struct Mistake {
    std::size_t offset;
    const char* key;
};

/// Walks the file line by line, and keeps track of whether it is among the rows of a map or within a longer text.
class MistakeFinder {
public:
    MistakeFinder(const SourceText& source, std::size_t stopped_line) : source_(source), stopped_line_(stopped_line) {}

    std::optional<Mistake> inspect(const Line& line) {
        if (line.body.empty() || line.start < quoted_until_) return std::nullopt;
        const bool is_inside_field = field_ && line.indentation.size() > field_->key_column() &&
                                     line.indentation.find('\t') == std::string_view::npos;
        if (is_inside_field && field_->opens_block() && !field_->is_map_key()) return std::nullopt;
        if (auto mistake = inspect_characters(line, is_inside_field)) return mistake;
        if (field_ && field_->is_map_key() && looks_like_map_row(line.body)) return inspect_row(line);
        if (line.body.starts_with('#')) return std::nullopt;
        auto mistake = inspect_field(line, is_inside_field);
        if (!line.key.empty()) field_ = line;
        row_indentation_.reset();
        return mistake;
    }

private:
    std::optional<Mistake> inspect_characters(const Line& line, bool is_inside_field) const {
        const std::size_t body_start = source_.offset_of(line.body);
        if (line.body.starts_with("```") || (line.indentation.empty() && line.body.starts_with("~~~")))
            return Mistake{body_start, "yaml.code-fence"};
        if (const std::size_t tab = line.indentation.find('\t'); tab != std::string_view::npos)
            return Mistake{line.start + tab, "yaml.tab"};
        if (line.body.starts_with('#') || (is_inside_field && !field_->value.empty())) return std::nullopt;
        if (const std::size_t colon = line.body.find("："); colon < line.body.find_first_of(": #\"'", 2))
            return Mistake{body_start + colon, "yaml.wide-colon"};
        if (const std::size_t space = odd_space_in(line); space != std::string_view::npos)
            return Mistake{body_start + space, "yaml.odd-space"};
        return std::nullopt;
    }

    std::optional<Mistake> inspect_field(const Line& line, bool is_inside_field) {
        if (field_ && field_->opens_bracket() && !is_inside_field && line.body.find_first_of("]}") != 0)
            return Mistake{source_.offset_of(field_->value), "yaml.unclosed-bracket"};
        if (line.lacks_colon() && (!is_inside_field || line.body.starts_with("- ")))
            return Mistake{line.start + line.key_column(), "yaml.no-colon"};
        if (line.value.starts_with('"') || line.value.starts_with('\'')) {
            const std::size_t start = source_.offset_of(line.value);
            quoted_until_ = proper_end_of_quote(source_, start).value_or(0);
            if (quoted_until_ > 0) return std::nullopt;
            const bool closes_early = line.value.find(line.value.front(), 1) != std::string_view::npos;
            return Mistake{start, closes_early ? "yaml.needs-quotes" : "yaml.unclosed-quote"};
        }
        if (line.start == stopped_line_ && line.value.find(": ") != std::string_view::npos &&
            !line.value.starts_with('{'))
            return Mistake{source_.offset_of(line.value), "yaml.needs-quotes"};
        return std::nullopt;
    }

    std::optional<Mistake> inspect_row(const Line& row) {
        if (field_->value.empty()) return Mistake{source_.offset_of(field_->key), "map.needs-bar"};
        if (!field_->opens_block()) return std::nullopt;
        const std::size_t usual = row_indentation_.value_or(row.indentation.size());
        row_indentation_ = usual;
        if (row.indentation.size() >= usual && usual > field_->key_column()) return std::nullopt;
        return Mistake{source_.offset_of(row.body), "map.misindented"};
    }

    const SourceText& source_;
    std::size_t stopped_line_;
    std::size_t quoted_until_ = 0;
    std::optional<Line> field_;  // the latest line with a field's name
    std::optional<std::size_t> row_indentation_;
};

}  // namespace

void explain_mistake(const SourceText& source, Suspect suspect, const Message& otherwise, Findings& findings) {
    const std::size_t first_line = source.line_start(std::min(suspect.from, suspect.stopped_at));
    const std::size_t last_line = source.line_start(suspect.stopped_at);
    const std::size_t end = otherwise.key == "yaml.too-many-values" ? 0 : source.next_line_start(last_line);
    MistakeFinder finder(source, last_line);
    for (std::size_t start = 0; start < end; start = source.next_line_start(start)) {
        if (const auto mistake = finder.inspect(Line(source, start)); mistake && start >= first_line) {
            findings.error(mistake->offset, {mistake->key});
            return;
        }
    }
    findings.error(suspect.stopped_at, otherwise);
}

std::optional<std::size_t> closing_quote(std::string_view text, std::size_t start) {
    const char quote = text[start];
    for (std::size_t at = start + 1; at < text.size(); ++at) {
        if (quote == '"' ? text[at] == '\\' : text.substr(at, 2) == "''") {
            ++at;
        } else if (text[at] == quote) {
            return at;
        }
    }
    return std::nullopt;
}

bool looks_like_map_row(std::string_view line) {
    return !line.empty() &&
           std::all_of(line.begin(), line.end(), [](char c) { return c == ' ' || find_tile(c) != nullptr; });
}

}  // namespace granary
