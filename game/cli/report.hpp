#pragma once

#include <nlohmann/json.hpp>

#include "game/cli/console.hpp"
#include "game/solver/solve.hpp"

namespace granary {

using Json = nlohmann::ordered_json;

/// As one line, in which every character that could steer a terminal is escaped.
void print_json(const Console& console, const Json& object);

/// What a command has to say of each level of one pack: lines for people as it goes, or one JSON object at the end.
class PackReport {
public:
    PackReport(const Options& options, const Console& console, const PackFile& file)
        : options_(options), console_(console), file_(file) {}

    /// "pack.yaml: level 2 (Name)"
    std::string label(std::size_t level) const;
    /// `fields` follow the level's position, id, name, view and size.
    void add(std::size_t level, int status, const std::string& words, const Json& fields);
    void add_verdict(std::size_t level, const Stage& stage, const Verdict& verdict, bool with_way,
                     const Json& more = Json::object());
    /// Adds a level that can't be played, and says whether this was one.
    bool add_if_unplayable(std::size_t level);
    /// Returns the worst exit status of the levels.
    int finish() const;

private:
    const Options& options_;
    const Console& console_;
    const PackFile& file_;
    Json levels_ = Json::array();
    int status_ = kExitYes;
};

}  // namespace granary
