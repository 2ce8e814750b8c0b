#include <map>

#include "game/campaign/friends.hpp"
#include "game/cli/commands.hpp"
#include "game/cli/report.hpp"
#include "game/files/pack_store.hpp"
#include "game/files/values.hpp"
#include "game/solver/grain_tour.hpp"
#include "game/solver/medal_limits.hpp"
#include "game/solver/steps/marking.hpp"
#include "game/world/replay.hpp"

namespace granary {
namespace {

void write_proofs(const Console& console, const PackFile& file, const Pack& proved) {
    if (proved == file.pack) return;
    if (!file_exists(file.path)) throw Failure(Message{"cli.proofs-need-file"});
    if (has_changed_on_disk(file)) throw Failure("file.changed", {{"file", file.path.string()}});
    const StoredPack stored = store_pack(proved, &file, file.path);
    if (stored.backup) console.note(console.strings("file.backed-up", {{"file", stored.backup->string()}}));
    console.note(console.strings("cli.proofs-written", {{"file", file.path.string()}}));
}

/// By the field that each is about.
std::map<std::string, Message> medals_out_of_reach(const Level& level, const Stage& stage, const Verdict& verdict,
                                                   bool has_grain_proof, const Budget& budget) {
    std::map<std::string, Message> warnings;
    if (verdict.status != Status::winnable || level.is_new_each_play()) return warnings;
    if (level.par && !beats_par(level, verdict.ticks)) {
        const auto least = least_ticks_to_win(stage, budget);
        if (least && !beats_par(level, static_cast<int>(*least))) {
            const Decimal seconds{*least * 100 / rules::kTicksPerSecond * (Decimal::kOne / 100)};
            warnings["par"] = {"level.par-out-of-reach", {{"least", decimal_text(seconds)}}};
        }
    }
    if (level.par_moves && !stage.has_step_rules) warnings["par-moves"] = {"level.par-moves-unused"};
    if (const auto fewest = level.par_moves && stage.view == View::maze
                                ? fewest_moves(make_stage(level), budget.at_most(kChecksForALevel / 16))
                                : std::nullopt;
        fewest && std::cmp_less(*level.par_moves, *fewest))
        warnings["par-moves"] = {"level.par-moves-out-of-reach", {{"least", *fewest}}};
    if (const auto grain = has_grain_proof ? std::nullopt : grain_out_of_reach(stage, budget)) {
        warnings["map"] = {"level.grain-out-of-reach", cell_arguments(*grain)};
    }
    return warnings;
}

int check_pack(const Options& options, const Console& console, const std::string& path) {
    const SharedPackFile file = console.open_pack(path);
    PackReport report(options, console, *file);
    const bool writes = options.write_proofs || options.write_grain_proofs;
    Pack proved = writes ? file->pack : Pack{};
    for (const std::size_t index : chosen_levels(options, *file)) {
        if (report.add_if_unplayable(index)) continue;
        const Level& level = file->pack.levels[index];
        const SharedStage stage = make_stage(level);
        const bool takes_proof = !level.is_new_each_play();
        const auto budget = [&] { return console.start_budget(options, report.label(index)); };
        const Verdict verdict = prove(stage, takes_proof ? level.proof : "", budget());
        const auto warn = [&](const char* field, const Message& message) {
            console.report(file->path.string(), file->problem_at(index, field, Severity::warning, message));
        };
        if (takes_proof && !level.proof.empty() && !verdict.is_of_stored_proof) warn("proof", {"level.proof-fails"});
        const auto has_grain_proof =
            takes_proof ? reaches(Goal::win_with_all_grain, stage, level.grain_proof, budget()) : true;
        if (!has_grain_proof) warn("grain-proof", {"level.grain-proof-too-long"});
        const bool lacks_grain_proof = !has_grain_proof.value_or(true);
        if (lacks_grain_proof && !level.grain_proof.empty()) warn("grain-proof", {"level.grain-proof-fails"});
        if (const auto refused = check_runs({&level, 1}, budget()).refused; !refused.empty())
            warn("runs", {"level.runs-fail", {{"names", short_list(refused)}}});
        const auto lost_medals = medals_out_of_reach(level, *stage, verdict, !lacks_grain_proof, budget());
        for (const auto& [field, message] : lost_medals) warn(field.c_str(), message);
        if (options.write_proofs && takes_proof && verdict.status == Status::winnable) {
            proved.levels[index].proof = recording_text(verdict.recording);
        }
        if (options.write_grain_proofs && lacks_grain_proof && stage->grain > 0 && !lost_medals.contains("map")) {
            const auto [tour, left] = win_with_all_grain(stage, budget());
            if (tour) proved.levels[index].grain_proof = recording_text(*tour);
            if (!tour)
                warn("map",
                     left ? Message{"level.grain-left", cell_arguments(*left)} : Message{"level.no-grain-proof"});
        }
        report.add_verdict(index, *stage, verdict, false);
    }
    const int status = report.finish();
    if (writes) write_proofs(console, *file, proved);
    return status;
}

}  // namespace

int run_check(const Options& options, Console& console) {
    int status = kExitYes;
    for (const std::string& path : options.files) {
        try {
            status = std::max(status, check_pack(options, console, path));
        } catch (const BadFlag&) {
            throw;
        } catch (const Failure& failure) {
            console.report(failure);
            status = kExitFailure;
        }
    }
    return status;
}

}  // namespace granary
