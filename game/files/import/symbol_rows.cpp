#include "game/files/import/symbol_rows.hpp"

#include <algorithm>
#include <functional>
#include <map>
#include <set>

#include "game/files/import/formats.hpp"
#include "game/level/limits.hpp"
#include "game/level/words.hpp"

namespace granary {
namespace {

using Lines = std::vector<std::string_view>;
using Symbols = std::vector<std::string_view>;

constexpr auto kNowhere = std::string_view::npos;
constexpr std::size_t kMostSymbols = std::size_t{2} * limits::kSide;  // of a line: enough to see that it is too long

std::string_view unquoted(std::string_view text) {
    const bool is_quoted =
        text.size() >= 2 && (text.front() == '"' || text.front() == '\'') && text.back() == text.front();
    return is_quoted ? text.substr(1, text.size() - 2) : text;
}

/// In source code the rows are the innermost brackets, or else the strings. Sizes, as in maze[11][15], are neither.
Lines enclosed(std::string_view text, std::string_view openers, std::string_view closers) {
    Lines rows;
    for (std::size_t open = text.find_first_of(openers); open != kNowhere && rows.size() < kMostSymbols;) {
        const std::size_t next = text.find_first_of(std::string(openers).append(closers), open + 1);
        if (next == kNowhere) break;
        const bool closes = closers.find(text[next]) != kNowhere;
        const std::string_view inside = text.substr(open + 1, next - open - 1);
        const bool is_string = openers == closers;
        if (closes && (is_string || trim(inside).find_first_of(", ") != kNowhere))
            rows.push_back(is_string ? inside : trim(inside));
        open = text.find_first_of(openers, closes ? next + 1 : next);
    }
    return rows;
}

/// A row with a bracket or a quote missing is not among the enclosed ones.
void refuse_broken_rows(const Lines& rows, const Lines& lines, const SourceText& source, Findings& findings) {
    constexpr std::string_view punctuation = " \t,;{}[]\"'";
    std::set<char> symbols;
    for (const std::string_view row : rows) symbols.insert(row.begin(), row.end());
    const auto is_symbol = [&](char c) { return symbols.contains(c) && punctuation.find(c) == kNowhere; };
    const auto usual = std::count_if(rows.front().begin(), rows.front().end(), is_symbol);
    auto row = rows.begin();
    for (const std::string_view line : lines) {
        while (row != rows.end() && row->data() + row->size() < line.data()) ++row;
        if (row != rows.end() && row->data() <= line.data() + line.size()) continue;
        const auto count = std::count_if(line.begin(), line.end(), is_symbol);
        const bool is_all_row = std::all_of(line.begin(), line.end(),
                                            [&](char c) { return is_symbol(c) || punctuation.find(c) != kNowhere; });
        if (is_all_row && count >= 2 && 4 * count >= usual &&
            trim(line).find_first_of(punctuation.substr(2)) != kNowhere)
            findings.error(source.offset_of(line), {"import.broken-row"});
    }
}

Lines candidate_lines(const SourceText& source, Findings& findings) {
    const std::string_view text = source.text();
    Lines lines = filled_lines(text);
    const auto accounts_for_most = [&](const Lines& rows) {
        const auto is_long = [](std::string_view line) { return trim(line).size() > 4; };
        return rows.size() >= 2 && 2 * std::ssize(rows) >= std::count_if(lines.begin(), lines.end(), is_long);
    };
    if (Lines rows = enclosed(text, "{[", "}]"); accounts_for_most(rows)) {
        refuse_broken_rows(rows, lines, source, findings);
        return rows;
    }
    for (const std::string_view quote : {"\"", "'"}) {
        Lines rows = enclosed(text, quote, quote);
        std::erase_if(rows,
                      [](std::string_view row) { return count_characters(row) < 3 || row == "1.0" || row == "0.0"; });
        if (accounts_for_most(rows)) {
            refuse_broken_rows(rows, lines, source, findings);
            return rows;
        }
    }
    return lines;
}

/// As in 1.0, or NumPy's 1.000e+00.
bool is_digit_as_real(std::string_view cell) {
    return cell.size() > 1 && kDigits.find(cell[0]) != kNowhere && std::string_view(".eE").find(cell[1]) != kNowhere &&
           cell.find_first_not_of("0eE+", 2) == kNowhere;
}

Symbols split_at(std::string_view line, std::string_view separator) {
    Symbols symbols;
    for (std::size_t start = 0; start <= line.size() && symbols.size() < kMostSymbols;) {
        const std::size_t end = std::min(line.find(separator, start), line.size());
        std::string_view cell = trim(unquoted(trim(line.substr(start, end - start))));
        if (cell.empty()) cell = line.substr(start, 0);
        symbols.push_back(is_digit_as_real(cell) ? cell.substr(0, 1) : cell);
        start = end + separator.size();
    }
    return symbols;
}

/// Every `stride`th character; a space is an empty symbol.
Symbols split_characters(std::string_view line, std::size_t stride) {
    Symbols symbols;
    while (!line.empty() && symbols.size() < kMostSymbols) {
        symbols.push_back(first_characters(line, line.front() == ' ' ? 0 : 1));
        line.remove_prefix(first_characters(line, stride).size());
    }
    return symbols;
}

Symbols split_words(std::string_view line) {
    Symbols symbols;
    for (line = trim(line); !line.empty() && symbols.size() < kMostSymbols;) {
        const std::string_view word = line.substr(0, line.find_first_of(kBlanks));
        symbols.push_back(split_at(word, " ").front());
        line = trim(line.substr(word.size()));
    }
    return symbols;
}

template <class Holds>
bool mostly(const Lines& lines, const Holds& holds) {
    std::size_t bytes = 0;
    std::size_t agreeing = 0;
    for (const std::string_view line : lines) {
        const std::size_t weight = std::min<std::size_t>(line.size(), 24);  // so that no long title outweighs the rows
        bytes += weight;
        agreeing += holds(line) ? weight : 0;
    }
    return 2 * agreeing > bytes;
}

bool is_spaced_out(std::string_view line) {
    const Symbols words = split_words(line);
    return words.size() > 1 &&
           std::all_of(words.begin(), words.end(), [](auto word) { return count_characters(word) == 1; });
}

std::vector<SymbolRow> split_all(const Lines& lines) {
    std::vector<SymbolRow> rows;
    const auto split_with = [&](const auto& split) {
        for (const std::string_view line : lines) rows.push_back({line, split(line)});
        return std::move(rows);
    };
    for (const std::string_view separator : {",", ";", "\t", "，"}) {
        if (mostly(lines, [&](std::string_view line) { return trim(line).find(separator) != kNowhere; })) {
            return split_with([&](std::string_view line) { return split_at(line, separator); });
        }
    }
    // A drawing in # may leave its road blank, so there the columns count. Numbers may be spaced in any way.
    const bool is_drawn = mostly(lines, [](std::string_view line) { return line.find_first_of(kDigits) == kNowhere; });
    const auto is_solid = [is_drawn](std::string_view line) {
        const std::string first(first_characters(trim(line), 1));
        const bool is_rule = first == "-" || first == "=";  // as under a title
        return line.find("###") != kNowhere || (is_drawn && !is_rule && trim(line).starts_with(first + first + first));
    };
    const bool is_spaced = mostly(lines, is_spaced_out) && std::none_of(lines.begin(), lines.end(), is_solid);
    if (is_spaced && !is_drawn) return split_with(split_words);
    return split_with([&](std::string_view line) { return split_characters(line, is_spaced ? 2 : 1); });
}

/// Symbols up to the last that isn't empty.
std::size_t filled_width(const SymbolRow& row) {
    std::size_t width = row.symbols.size();
    while (width > 0 && row.symbols[width - 1].empty()) --width;
    return width;
}

bool is_size_line(const SymbolRow& row, std::size_t grid_width) {
    std::size_t numbers = 0;
    std::size_t digits = 0;
    for (const char c : row.line) {
        digits = c >= '0' && c <= '9' ? digits + 1 : 0;
        numbers += digits == 1 ? 1 : 0;
        if (digits > 4) return false;
    }
    return numbers >= 1 && numbers <= 2 && filled_width(row) != grid_width && row.line.find('#') == kNowhere;
}

std::size_t commonest_width(const std::vector<SymbolRow>& rows) {
    std::map<std::size_t, std::size_t> rows_by_width;
    for (const SymbolRow& row : rows) ++rows_by_width[filled_width(row)];
    return std::max_element(
               rows_by_width.begin(), rows_by_width.end(),
               [](const auto& a, const auto& b) { return std::pair(a.second, a.first) < std::pair(b.second, b.first); })
        ->first;
}

/// A line at either end is no row if it gives a size, or has words, or several symbols that the grid doesn't.
void drop_surroundings(std::vector<SymbolRow>& rows, const SourceText& source, Findings& findings) {
    const std::size_t width = commonest_width(rows);
    std::map<std::string_view, std::size_t> rows_using;
    for (const SymbolRow& row : rows) {
        if (filled_width(row) != width) continue;
        for (const std::string_view symbol : std::set(row.symbols.begin(), row.symbols.end())) ++rows_using[symbol];
    }
    const auto is_surrounding = [&](const SymbolRow& row) {
        const bool is_as_wide = filled_width(row) == width;
        std::set<std::string_view> strange;
        std::size_t familiar = 0;
        for (const std::string_view symbol : row.symbols) {
            const bool is_usual = symbol.size() <= 1 && std::string_view("01#.SMEGsmeg").find(symbol) != kNowhere;
            const bool is_shared = rows_using[symbol] > (is_as_wide ? 1U : 0U);
            if (!is_usual && !is_shared) strange.insert(symbol);
            familiar += is_shared && !symbol.empty() ? 1U : 0U;
        }
        const bool is_short = 2 * filled_width(row) < width;
        if (is_size_line(row, width)) return true;
        const bool is_like_a_row = !is_short && 2 * familiar > filled_width(row);
        if (strange.size() < (is_short ? 1U : 2U) || (is_like_a_row && is_as_wide)) return false;
        if (is_like_a_row) findings.warn(source.offset_of(row.line), {"import.left-out"});
        return true;
    };
    rows.erase(std::find_if_not(rows.rbegin(), rows.rend(), is_surrounding).base(), rows.end());
    rows.erase(rows.begin(), std::find_if_not(rows.begin(), rows.end(), is_surrounding));
}

/// Indentation, or the empty columns to the left of a spreadsheet's grid.
void drop_margin(std::vector<SymbolRow>& rows) {
    std::ptrdiff_t margin = kMostSymbols;
    for (const SymbolRow& row : rows) {
        margin = std::min(
            margin, std::find_if_not(row.symbols.begin(), row.symbols.end(), std::mem_fn(&std::string_view::empty)) -
                        row.symbols.begin());
    }
    for (SymbolRow& row : rows) row.symbols.erase(row.symbols.begin(), row.symbols.begin() + margin);
}

/// Where blanks are road, one might be a row. A file with one after every row is just spaced out.
void warn_of_empty_lines(const std::vector<SymbolRow>& rows, const SourceText& source, Findings& findings) {
    std::vector<std::size_t> empty;
    for (std::size_t i = 1; i < rows.size(); ++i) {
        const std::size_t next = source.next_line_start(source.offset_of(rows[i - 1].line));
        if (next < source.offset_of(rows[i].line) && source.next_line_start(next) <= source.offset_of(rows[i].line) &&
            source.rest_of_line(next).find_first_not_of(" \t,;") == kNowhere)
            empty.push_back(next);
    }
    if (empty.size() + 1 == rows.size()) return;
    for (const std::size_t line : empty) findings.warn(line, {"import.empty-line"});
}

/// Where blanks are road, a row may end in some that can't be seen.
void even_out(std::vector<SymbolRow>& rows, const SourceText& source, Findings& findings) {
    std::size_t widest = 0;
    std::ptrdiff_t blanks = 0;
    for (SymbolRow& row : rows) {
        row.symbols.resize(filled_width(row));
        widest = std::max(widest, row.symbols.size());
        blanks += std::count(row.symbols.begin(), row.symbols.end(), std::string_view());
    }
    if (!fits_limits(widest, rows.size(), source.offset_of(rows.front().line), findings)) return;
    const bool blanks_are_road = 10 * static_cast<std::size_t>(blanks) > widest * rows.size();
    const std::size_t width = blanks_are_road ? widest : commonest_width(rows);
    if (blanks_are_road) warn_of_empty_lines(rows, source, findings);
    for (SymbolRow& row : rows) {
        const std::size_t end = source.offset_of(row.line) + row.line.size();
        const auto blank = std::find(row.symbols.begin(), row.symbols.end(), std::string_view());
        if (blank != row.symbols.end() && !blanks_are_road && widest * rows.size() > 100) {
            findings.warn(source.offset_of(*blank), {"import.blank"});
        }
        if (row.symbols.size() == width) continue;
        const std::vector<Argument> lengths{{"count", row.symbols.size()}, {"width", width}};
        blanks_are_road ? findings.warn(end, {"import.padded", lengths})
                        : findings.error(end, {"import.uneven", lengths});
        row.symbols.resize(width, source.text().substr(end, 0));
    }
}

}  // namespace

std::vector<SymbolRow> find_symbol_rows(const SourceText& source, Findings& findings) {
    std::vector<SymbolRow> rows = split_all(candidate_lines(source, findings));
    std::erase_if(rows, [](const SymbolRow& row) { return filled_width(row) == 0; });
    if (!rows.empty()) drop_surroundings(rows, source, findings);
    if (rows.empty()) {
        findings.error(0, {"import.no-grid"});
        return {};
    }
    drop_margin(rows);
    even_out(rows, source, findings);
    return rows;
}

}  // namespace granary
