#pragma once

#include <cstdlib>
#include <string>

#include "game/files/import/import.hpp"
#include "game/files/pack_writer.hpp"
#include "game/files/problems.hpp"
#include "game/level/recording.hpp"
#include "game/level/stage.hpp"

// What must hold for any bytes at all. Each is false if it doesn't; a refusal with a message is fine.
namespace granary::fuzz {

/// A pack that can be read saves unchanged, and saves with an edit.
inline bool pack(const std::string& bytes) {
    SharedPackFile file;
    try {
        file = parse_pack(bytes, "fuzz.yaml");
    } catch (const BadFile&) {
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

}  // namespace granary::fuzz
