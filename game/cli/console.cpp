#include "game/cli/console.hpp"

#include <utf8.h>

#include <chrono>
#include <memory>

#include "game/cli/output_guards.hpp"
#include "game/files/values.hpp"

namespace granary {
namespace {

using Clock = std::chrono::steady_clock;

/// Chinese characters and emoji take two columns.
std::size_t columns_of(const std::string& text) {
    std::size_t columns = 0;
    for (const char32_t c : utf8::utf8to32(text)) {
        const bool is_wide = (c >= 0x2E80 && c < 0xD7A4) || (c >= 0xFF00 && c < 0xFF61) || c >= 0x1F300;
        columns += is_wide ? 2 : 1;
    }
    return columns;
}

/// One line that is written over as work goes on, and wiped at the end.
class ProgressLine {
public:
    ProgressLine(std::ostream& stream, std::string label) : stream_(stream), label_(std::move(label)) {}
    ProgressLine(const ProgressLine&) = delete;
    ProgressLine& operator=(const ProgressLine&) = delete;
    ~ProgressLine() {
        if (is_shown_) stream_ << "\r\x1b[K" << std::flush;
    }

    void show(int thousandths) {
        constexpr std::chrono::milliseconds between_updates(250);
        if (Clock::now() - last_ < between_updates) return;
        last_ = Clock::now();
        is_shown_ = true;
        stream_ << "\r\x1b[K" << label_ << ' ' << thousandths / 10 << '%' << std::flush;
    }

private:
    std::ostream& stream_;
    std::string label_;
    Clock::time_point last_ = Clock::now();
    bool is_shown_ = false;
};

}  // namespace

Console::Console(const Surroundings& given, const std::string& language)
    : surroundings(given),
      strings(given.resources.languages(), language),
      english(language == "en" ? strings : Strings(given.resources.languages(), "en")) {}

void Console::print(const std::string& line) const { surroundings.out << printable(line) << '\n'; }

void Console::note(const std::string& line) const { surroundings.err << printable(line) + '\n'; }

void Console::report(const Failure& failure) const {
    if (const auto* const bad = dynamic_cast<const BadFile*>(&failure)) {
        for (const Problem& problem : bad->problems()) report(bad->file(), problem);
        return;
    }
    const auto* const flag = dynamic_cast<const BadFlag*>(&failure);
    note("granary: " + strings("problem.error") + ": " + (flag == nullptr ? "" : flag->flag + ": ") +
         strings.say(failure.message()));
}

void Console::report(const std::string& file, const Problem& problem) const {
    note(strings.say(file, problem));
    if (problem.before_caret.empty() && problem.after_caret.empty()) return;
    const std::string indent = "    ";
    note(indent + problem.before_caret + problem.after_caret);
    note(indent + std::string(columns_of(printable(problem.before_caret)), ' ') + '^');
}

SharedPackFile Console::open_pack(const std::string& path) const {
    SharedPackFile file = read_given_pack(path);
    for (const Problem& problem : file->problems) report(file->path.string(), problem);
    return file;
}

void Console::deliver(const Options& options, const std::string& bytes) const {
    if (options.output) {
        require_free_output(options);
        write_file(path_from(*options.output), bytes);
    } else {
        surroundings.out << bytes;
    }
}

App Console::open_window(const Options& options) const {
    return {surroundings.resources, strings, surroundings.player_folder, surroundings.seed,
            parse_keyword<Language>(options.language.value_or(""))};
}

Budget Console::start_budget(const Options& options, const std::string& label, int usual_seconds) const {
    const Decimal seconds =
        read_option("--budget", options.budget, read_budget).value_or(Decimal{usual_seconds * Decimal::kOne});
    const auto deadline = Clock::now() + std::chrono::microseconds(seconds.millionths);
    const auto line = surroundings.shows_progress && !label.empty()
                          ? std::make_shared<ProgressLine>(surroundings.err, printable(label))
                          : nullptr;
    return Budget([deadline, line](int thousandths) {
        if (line) line->show(thousandths);
        return Clock::now() < deadline;
    });
}

}  // namespace granary
