#include "game/campaign/scorecard.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "game/campaign/first_campaign.hpp"

namespace granary {
namespace {

constexpr int kGrainInASack = 10;  // which every win brings home
constexpr int kOpenOnASidePath = 2;

/// In the first campaign, passing a level opened the next.
bool was_open_in_first_campaign(const Progress& progress, const Level& level) {
    for (std::size_t place = 1; place < kFirstCampaign.size(); ++place) {
        const char* const before = kFirstCampaign[place - 1].fingerprint;
        if (kFirstCampaign[place].id == level.id)
            return progress.has_won(kCampaignId, before) || progress.has_skipped(kCampaignId, before);
    }
    return false;
}

}  // namespace

Scorecard::Scorecard(const Progress& progress, const PackFile& file) {
    for (const Level& level : file.pack.levels) {
        const std::string key = fingerprint(level);
        const bool is_won = progress.has_won(file.id(), key, level.id);
        std::vector<Medal> medals = medals_won(progress, file.id(), level, key);
        const bool has_all_grain = std::any_of(medals.begin(), medals.end(), [](const Medal& medal) {
            return medal.kind == Medal::Kind::grain && medal.is_earned;
        });
        const int grain = grain_in(level);
        levels_.push_back({.record = progress.record(file.id(), key),
                           .is_won = is_won,
                           .has_changed = is_won && !progress.has_won(file.id(), key),
                           .is_skipped = progress.has_skipped(file.id(), key, level.id),
                           .medals = std::move(medals),
                           .harvest = (is_won ? kGrainInASack : 0) + (has_all_grain ? grain : 0),
                           .harvest_offered = kGrainInASack + grain,
                           .is_on_main_road = file.journey.is_on_main_road(levels_.size()),
                           .is_open = file.id() == kCampaignId && was_open_in_first_campaign(progress, level)});
    }
    open_levels(file.journey);
}

void Scorecard::open_levels(const Journey& journey) {
    const int medals = totals().medals;
    // How many more levels that aren't passed can be open after each.
    std::vector<int> room_after(levels_.size());
    int room_on_road = journey.open.value_or(0);
    for (std::size_t index = 0; index < levels_.size(); ++index) {
        const Stone& stone = journey.stones[index];
        Entry& level = levels_[index];
        int room = room_on_road;
        if (stone.from) {
            const Entry& junction = levels_[*stone.from];
            room = !junction.is_on_main_road ? room_after[*stone.from] : junction.is_open ? kOpenOnASidePath : 0;
        }
        if (medals < stone.medals) room = 0;
        level.is_open = level.is_open || level.is_passed() || room > 0 || !journey.open;
        if (!level.is_passed()) --room;
        if (stone.is_boss) room = level.is_passed() ? journey.open.value_or(0) : 0;
        (stone.from ? room_after[index] : room_on_road) = room;
    }
}

Scorecard::Totals Scorecard::totals(std::size_t first, std::size_t count) const {
    Totals sum{count};
    for (const Entry& level : std::span(levels_).subspan(first, count)) {
        sum.won += level.is_won ? 1 : 0;
        sum.harvest += level.harvest;
        sum.harvest_offered += level.harvest_offered;
        for (const Medal& medal : level.medals) {
            ++sum.medals_offered;
            sum.medals += medal.is_earned ? 1 : 0;
        }
        if (level.record == nullptr) continue;
        sum.score += level.record->score;
        sum.ticks += level.record->ticks;
    }
    return sum;
}

std::size_t Scorecard::next_level() const {
    std::optional<std::size_t> next;
    bool is_after_a_pass = false;
    for (std::size_t index = 0; index < levels_.size(); ++index) {
        const Entry& level = levels_[index];
        if (!level.is_on_main_road) continue;
        if (!level.is_open) break;
        if (!level.is_passed() && (!next || is_after_a_pass)) next = index;
        is_after_a_pass = level.is_passed();
    }
    const auto unwon =
        std::find_if(levels_.begin(), levels_.end(), [](const Entry& level) { return level.is_open && !level.is_won; });
    return next.value_or(unwon == levels_.end() ? 0 : static_cast<std::size_t>(unwon - levels_.begin()));
}

std::vector<LevelRange> chapters_of(const Pack& pack, std::size_t most) {
    std::vector<LevelRange> chapters;
    Text chapter;
    for (std::size_t level = 0; level < pack.levels.size(); ++level) {
        const Text& named = pack.levels[level].chapter;
        const bool opens_chapter = !named.empty() && std::exchange(chapter, named) != named;
        if (chapters.empty() || opens_chapter || chapters.back().count == most) chapters.push_back({level, 0});
        ++chapters.back().count;
    }
    return chapters;
}

}  // namespace granary
