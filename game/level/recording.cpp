#include "game/level/recording.hpp"

#include <limits>

#include "game/level/words.hpp"

namespace granary {
namespace {

struct KeyName {
    char letter;
    std::uint8_t key;
};

constexpr std::array<KeyName, 6> kKeyNames{{{'U', Input::key_of(Direction::up)},
                                            {'D', Input::key_of(Direction::down)},
                                            {'L', Input::key_of(Direction::left)},
                                            {'R', Input::key_of(Direction::right)},
                                            {'J', Input::kJump},
                                            {'F', Input::kFire}}};
constexpr std::string_view kSeedPrefix = "seed=";

// No level lasts longer, so a longer stretch is cut to this without changing any outcome.
constexpr int kLongestStretch = std::numeric_limits<int>::max() / 2;

std::optional<Input> parse_keys(std::string_view letters) {
    if (letters == "-") return Input{};
    Input input;
    for (const char letter : letters) {
        const auto name = std::find_if(kKeyNames.begin(), kKeyNames.end(), [letter](KeyName key) {
            return key.letter == letter || key.letter - 'A' + 'a' == letter;
        });
        if (name == kKeyNames.end()) return std::nullopt;
        input.keys |= name->key;
    }
    return letters.empty() ? std::nullopt : std::optional(input);
}

void read_word(Recording& recording, std::string_view word, bool is_first, std::size_t offset) {
    const auto refuse = [&](const char* key) { return BadRecording({key, {{"word", excerpt(word)}}}, offset); };
    if (lower_case(word.substr(0, kSeedPrefix.size())) == kSeedPrefix) {
        recording.seed = parse_digits(word.substr(kSeedPrefix.size()));
        if (!recording.seed || !is_first) throw refuse("recording.bad-seed");
        return;
    }
    const std::size_t digits = std::min(word.find_first_of(kDigits), word.size());
    const auto input = parse_keys(word.substr(0, digits));
    if (!input) throw refuse("recording.bad-keys");
    const auto ticks = parse_digits(word.substr(digits));
    if (!ticks || *ticks == 0) throw refuse("recording.bad-ticks");
    recording.append(*input, static_cast<int>(std::min<std::uint64_t>(*ticks, kLongestStretch)));
}

}  // namespace

void Recording::append(Input input, int ticks) {
    if (!stretches.empty() || input != Input{}) extend({input, ticks});
}

void Recording::extend(Stretch stretch) {
    if (stretches.empty() || stretches.back().input != stretch.input) stretches.push_back({stretch.input, 0});
    stretches.back().ticks = std::min(stretches.back().ticks + stretch.ticks, kLongestStretch);
}

Recording parse_recording(std::string_view text) {
    Recording recording;
    const std::size_t first = text.find_first_not_of(kBlanks);
    for (std::size_t start = first; start != std::string_view::npos;) {
        const std::size_t end = text.find_first_of(kBlanks, start);
        read_word(recording, text.substr(start, end - start), start == first, start);
        start = text.find_first_not_of(kBlanks, end);
    }
    return recording;
}

std::optional<Recording> recording_in(std::string_view text) {
    try {
        return parse_recording(text);
    } catch (const BadRecording&) {
        return std::nullopt;
    }
}

std::string recording_text(const Recording& recording) {
    std::string text;
    if (recording.seed) text = std::string(kSeedPrefix) + std::to_string(*recording.seed);
    for (const Recording::Stretch& stretch : recording.stretches) {
        if (!text.empty()) text += ' ';
        if (stretch.input == Input{}) text += '-';
        for (const KeyName name : kKeyNames) {
            if ((stretch.input.keys & name.key) != 0) text += name.letter;
        }
        text += std::to_string(stretch.ticks);
    }
    return text;
}

}  // namespace granary
