#include "engine/media/emoji.hpp"

#include <algorithm>
#include <array>

namespace engine {
namespace {

struct CharacterRange {
    char32_t first;
    char32_t last;

    constexpr bool holds(char32_t character) const { return character >= first && character <= last; }
};

constexpr char32_t kEmojiJoiner = 0x200D;
constexpr CharacterRange kFlagLetters{0x1F1E6, 0x1F1FF};

/// Those that only change how their neighbours look.
bool is_modifier(char32_t character) {
    constexpr std::array ranges{
        CharacterRange{0x200B, 0x200F},    // joiners and other marks of no width
        CharacterRange{0x2060, 0x2064},    // more of those
        CharacterRange{0x20E3, 0x20E3},    // the key cap round a digit
        CharacterRange{0xFE00, 0xFE0F},    // variation selectors
        CharacterRange{0x1F3FB, 0x1F3FF},  // skin tones
        CharacterRange{0x1F9B0, 0x1F9B3},  // hair
        CharacterRange{0xE0000, 0xE01EF},  // the tags of a region's flag, and more variation selectors
    };
    return std::any_of(ranges.begin(), ranges.end(), [&](CharacterRange range) { return range.holds(character); });
}

}  // namespace

bool continues_character(std::u32string_view text, std::size_t index) {
    if (index == 0 || index >= text.size()) return false;
    if (is_modifier(text[index]) || text[index - 1] == kEmojiJoiner) return true;
    if (!kFlagLetters.holds(text[index])) return false;
    std::size_t first = index;
    while (first > 0 && kFlagLetters.holds(text[first - 1])) --first;
    return (index - first) % 2 == 1;
}

std::u32string without_sequences(std::u32string_view text) {
    std::u32string plain;
    bool is_in_flag = false;
    for (const char32_t character : text) {
        const bool is_letter = kFlagLetters.holds(character);
        is_in_flag = is_letter && !is_in_flag;
        if (is_in_flag) plain += U'⚑';
        if (is_letter) {
            plain += static_cast<char32_t>(U'A' + (character - kFlagLetters.first));
        } else if (!is_modifier(character)) {
            plain += character;
        }
    }
    return plain;
}

char32_t stand_in_for(char32_t character) {
    struct StandIn {
        CharacterRange range;
        char32_t symbol;
    };
    // The first that applies. All but the last few are for emoji since Unicode 11.
    constexpr std::array stand_ins{
        StandIn{{0x1F7E0, 0x1F7E4}, U'●'},  StandIn{{0x1F7E5, 0x1F7EB}, U'◆'},  StandIn{{0x1F90D, 0x1F90E}, U'❤'},
        StandIn{{0x1FA75, 0x1FA77}, U'❤'},  StandIn{{0x1F970, 0x1F970}, U'😍'}, StandIn{{0x1F973, 0x1F973}, U'🎉'},
        StandIn{{0x1F971, 0x1F97A}, U'😶'}, StandIn{{0x1FAE0, 0x1FAEF}, U'😶'}, StandIn{{0x1F998, 0x1F9AE}, U'🐾'},
        StandIn{{0x1FAB0, 0x1FAB3}, U'🐾'}, StandIn{{0x1F96C, 0x1F96F}, U'🍴'}, StandIn{{0x1F9C1, 0x1F9CB}, U'🍴'},
        StandIn{{0x1FAD0, 0x1FADF}, U'🍴'}, StandIn{{0x1FAF0, 0x1FAFF}, U'✋'}, StandIn{{0x1F000, 0x1FAFF}, U'★'},
        StandIn{{0x2190, 0x2BFF}, U'★'},    StandIn{{0x3030, 0x3030}, U'~'},    StandIn{{0x303D, 0x303D}, U'~'},
        StandIn{{0x2139, 0x2139}, U'i'},
    };
    for (const StandIn& each : stand_ins) {
        if (each.range.holds(character)) return each.symbol;
    }
    return 0;
}

}  // namespace engine
