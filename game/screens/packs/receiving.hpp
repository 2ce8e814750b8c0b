#pragma once

#include <functional>
#include <string>

#include "game/screens/game.hpp"

// Taking in a pack or a maze that was dropped, pasted or chosen.
namespace granary {

void receive_file(Game& game, const Path& path);
void receive_clipboard(Game& game);
/// It asks what to do about a clash that it is told to refuse. `on_installed` gets the id that the pack then has.
void install_pack(Game& game, const SharedPackFile& file, Library::OnClash on_clash,
                  const std::function<void(const std::string&)>& on_installed = {});

/// Imports a maze and hands it to `use`, after asking which symbol is wall if the file doesn't settle it.
void receive_maze(Game& game, const std::string& bytes, const Path& path, const std::function<void(Level)>& use);

/// Whether the file is meant as a pack, rather than as somebody else's maze.
bool is_pack(const std::string& bytes, const Path& path);

}  // namespace granary
