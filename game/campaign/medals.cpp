#include "game/campaign/medals.hpp"

#include "game/campaign/first_campaign.hpp"

namespace granary {

std::vector<Medal> medals_won(const Progress& progress, const std::string& pack, const Level& level,
                              const std::string& fingerprint) {
    std::vector<Medal> medals =
        medals_of(level, progress.record(pack, fingerprint), progress.rewound_wins(pack, fingerprint));
    const auto first = std::find_if(kFirstCampaign.begin(), kFirstCampaign.end(),
                                    [&level](const FirstLevel& row) { return row.id == level.id; });
    if (pack != kCampaignId || first == kFirstCampaign.end()) return medals;

    Level as_it_was = level;
    as_it_was.par = Decimal{first->par * Decimal::kOne};
    as_it_was.par_moves.reset();
    for (const Medal& old : medals_of(as_it_was, progress.record(pack, first->fingerprint),
                                      progress.rewound_wins(pack, first->fingerprint))) {
        for (Medal& medal : medals) medal.is_earned = medal.is_earned || (medal.kind == old.kind && old.is_earned);
    }
    return medals;
}

}  // namespace granary
