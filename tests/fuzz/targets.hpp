#pragma once

#include <cstdlib>
#include <string>

#include "game/files/answer_reader.hpp"
#include "game/files/import/import.hpp"
#include "game/files/import/picture.hpp"
#include "game/files/import/sokoban.hpp"
#include "game/files/pack_writer.hpp"
#include "game/files/problems.hpp"
#include "game/files/share_code.hpp"
#include "game/level/recording.hpp"
#include "game/level/stage.hpp"
#include "game/solver/steps/marking.hpp"

// What must hold for any bytes at all. Each is false if it doesn't; a refusal with a message is fine.
namespace granary::fuzz {

/// A pack that can be read saves unchanged, and saves with an edit.
inline bool pack(const std::string& bytes) {
    SharedPackFile file;
    try {
        file = parse_pack(bytes, "fuzz.yaml");
    } catch (const Failure&) {
        return true;
    }
    Pack edited = file->pack;
    edited.levels.back().seconds = 77;
    edited.details.name = Text::plain("Edited");
    return write_pack(file->pack, file.get()).bytes == bytes &&
           same_content(parse_pack(write_pack(edited, file.get()).bytes, "fuzz.yaml")->pack, edited);
}

/// An imported maze can be played and saved.
inline bool maze(const std::string& bytes) {
    for (const ImportOptions& options : {ImportOptions{}, ImportOptions{Cell{1, 1}, {}, "0█"}}) {
        Level level;
        try {
            level = import_maze(bytes, "fuzz.txt", options).level;
        } catch (const BadFile&) {
            continue;
        }
        if (unplayable_reason(level) || write_pack({{}, {level}}).bytes.empty()) return false;
    }
    return true;
}

/// A recording that can be read is written so that it reads the same.
inline bool recording(const std::string& bytes) {
    Recording read;
    try {
        read = parse_recording(bytes);
    } catch (const BadRecording&) {
        return true;
    }
    return parse_recording(recording_text(read)) == read;
}

/// Any text comes back from its code, and a message is read or refused.
inline bool code(const std::string& bytes) {
    if (!bytes.empty() && unpack_code("Look: " + code_of(bytes) + " now") != bytes) return false;
    try {
        return !has_code(bytes) || !unpack_code(bytes).empty();
    } catch (const Failure& failure) {
        return failure.message().key.starts_with("code.");
    }
}

/// An answer that can be read can be marked, and its moves read the same as letters.
inline bool answer(const std::string& bytes) {
    constexpr std::size_t most_marked = 10'000;
    Answer read;
    try {
        read = read_answer(SourceText(bytes), "fuzz.txt");
    } catch (const BadFile&) {
        return true;
    }
    const Moves* const moves = std::get_if<Moves>(&read);
    if (moves != nullptr && moves->size() > most_marked) return true;
    const SharedStage stage = make_stage(parse_pack(R"(levels: [{map: "M_.1.\n.S_%.\nl[w1G"}])", "a")->pack.levels[0]);
    return stage->map.contains(mark_answer(stage, read).end) &&
           (moves == nullptr || read_answer(SourceText(route_text(*moves)), "") == read);
}

/// A Sokoban collection that can be read can be saved.
inline bool sokoban(const std::string& bytes) {
    std::optional<Pack> read;
    try {
        read = read_sokoban(SourceText(bytes), "fuzz.txt");
    } catch (const BadFile&) {
        return true;
    }
    return !read || !write_pack(*read).bytes.empty();
}

/// So can the maze in a picture. The first byte is its width, and the rest are its greys.
inline bool picture(const std::string& bytes) {
    const int width = bytes.empty() ? 0 : static_cast<unsigned char>(bytes.front());
    if (width == 0 || std::ssize(bytes) <= width) return true;
    Greys greys(width, static_cast<int>(bytes.size() - 1) / width, 0);
    std::copy_n(bytes.begin() + 1, greys.tiles().size(), greys.tiles().begin());
    Level level;
    try {
        level = import_picture(greys, {best_threshold(greys), false}, "fuzz.png", {}).level;
    } catch (const Failure&) {
        return true;
    }
    return !unplayable_reason(level) && !write_pack({{}, {level}}).bytes.empty();
}

}  // namespace granary::fuzz
