#include "game/files/strings.hpp"

#include <fmt/format.h>
#include <utf8.h>

#include <algorithm>

#include "engine/platform/system.hpp"
#include "game/files/yaml_tree.hpp"

namespace granary {

Strings::Strings(const Path& folder, std::string language) : language_(std::move(language)) {
    constexpr std::string_view for_browsers = "web-";
    const Path path = folder / path_from(language_ + ".yaml");
    const SourceText source(read_file(path));
    Findings findings;
    const auto root = parse_yaml(source, findings);
    if (!root) throw BadFile(path.string(), findings.located_in(source));
    for (std::size_t i = 0; i < root->entry_count(); ++i) {
        const YamlNode& section = root->value(i);
        for (std::size_t j = 0; j < section.entry_count(); ++j) {
            const std::string key = root->key(i).text + "." + section.key(j).text;
            texts_.try_emplace(key, section.value(j).text);
            if (key.starts_with(for_browsers) && engine::host().is_browser)
                texts_[key.substr(for_browsers.size())] = section.value(j).text;
        }
    }
}

std::string Strings::operator()(const std::string& key, const std::vector<Argument>& arguments) const {
    const auto argument = [&arguments](std::string_view name) {
        return std::find_if(arguments.begin(), arguments.end(), [name](const Argument& a) { return a.name == name; });
    };
    const auto count = argument("count");
    const auto found =
        texts_.find(count != arguments.end() && count->value == "1" && has(key + "-one") ? key + "-one" : key);
    if (found == texts_.end()) return key;

    std::string text;
    for (std::string_view rest = found->second; !rest.empty();) {
        const std::size_t close = rest.starts_with('{') ? rest.find('}') : std::string_view::npos;
        const auto filler = close == std::string_view::npos ? arguments.end() : argument(rest.substr(1, close - 1));
        if (filler == arguments.end()) {
            text += rest.front();
            rest.remove_prefix(1);
        } else {
            text += filler->is_number ? grouped(filler->value) : filler->value;
            rest.remove_prefix(close + 1);
        }
    }
    return text;
}

std::string Strings::say(const std::string& file, const Problem& problem) const {
    const char* const severity = problem.severity == Severity::warning ? "problem.warning" : "problem.error";
    return fmt::format("{}:{}:{}: {}: {}", file, problem.line, problem.column, (*this)(severity), say(problem.message));
}

std::string Strings::explain(const Failure& failure) const {
    const auto* const bad = dynamic_cast<const BadFile*>(&failure);
    return bad == nullptr ? say(failure.message())
                          : say(path_from(bad->file()).filename().string(), bad->first_error());
}

std::string Strings::grouped(std::string digits) const {
    const std::size_t first = digits.starts_with('-') ? 1 : 0;
    for (std::size_t end = digits.size(); end > first + 3; end -= 3)
        digits.insert(end - 3, (*this)("number.thousands"));
    return digits;
}

std::string printable(std::string_view text) {
    std::u32string characters = utf8::utf8to32(utf8::replace_invalid(std::string(text)));
    for (char32_t& c : characters) {
        if (steers_display(c)) c = c == U'\t' || c == U'\n' || c == U'\r' ? U' ' : U'\uFFFD';
    }
    return utf8::utf32to8(characters);
}

}  // namespace granary
