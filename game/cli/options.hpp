#pragma once

#include <optional>
#include <string>
#include <vector>

#include "game/files/pack_reader.hpp"
#include "game/files/problems.hpp"
#include "game/level/notation.hpp"
#include "game/level/recording.hpp"

namespace granary {

/// What was typed, for all commands. Each reads the ones that it has.
struct Options {
    std::string pack;
    std::string recording;
    std::vector<std::string> files;
    std::optional<std::string> level;
    std::optional<std::string> record;
    std::optional<std::string> screenshot;
    std::optional<std::string> budget;
    std::optional<std::string> size;
    std::optional<std::string> seed;
    std::optional<std::string> algorithm;
    std::optional<std::string> loops;
    std::optional<std::string> count;
    std::optional<std::string> steps;
    std::optional<std::string> pieces;
    std::optional<std::string> output;
    std::optional<std::string> start;
    std::optional<std::string> goal;
    std::optional<std::string> wall;
    std::optional<std::string> threshold;
    std::optional<std::string> list;
    std::optional<std::string> run;
    std::optional<std::string> by;
    std::optional<std::string> site;
    std::optional<std::string> trace;
    std::optional<std::string> order;
    std::optional<std::string> language;
    bool route = false;
    bool sheet = false;
    bool is_row_first = false;
    bool is_from_one = false;
    bool keep_both = false;
    bool json = false;
    bool write_proofs = false;
    bool write_grain_proofs = false;
    bool watch = false;
    bool force = false;
};

/// A flag's value that can't be read. Its message is the reader's.
struct BadFlag : Failure {
    BadFlag(std::string flag_name, Message cause) : Failure(std::move(cause)), flag(std::move(flag_name)) {}
    std::string flag;
};

template <class Reader>
auto read_option(const char* flag, const std::optional<std::string>& text, const Reader& reader)
    -> std::optional<decltype(reader(std::string_view()))> {
    try {
        if (text) return reader(*text);
        return std::nullopt;
    } catch (const Failure& failure) {
        throw BadFlag(flag, failure.message());
    }
}

/// Nothing unless a flag gives one.
std::optional<Notation> chosen_notation(const Options& options);
/// A file, or the standard input for `-`.
std::string read_given_file(const std::string& argument);
/// From a file, from the standard input for `-`, or from a code or a link in place of a file's name.
SharedPackFile read_given_pack(const std::string& argument);
/// From a file, or from the standard input for `-`. Throws a BadFile.
Recording read_recording(const std::string& path);

/// The level that `--level` names, else the first.
std::size_t chosen_level(const Options& options, const PackFile& file);
/// The level that `--level` names, else all.
std::vector<std::size_t> chosen_levels(const Options& options, const PackFile& file);
/// Throws a BadFile that gives the level's place, if it can't be played.
void require_playable(const PackFile& file, std::size_t level);
}  // namespace granary
