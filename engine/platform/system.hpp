#pragma once

#include <filesystem>
#include <string>
#include <vector>

// What the system says of the player and of this program.
namespace engine {

/// Two-letter codes, the most wanted first.
std::vector<std::string> system_languages();

std::filesystem::path home_folder();
/// Where the running program's file is. Throws std::runtime_error.
std::filesystem::path program_folder();
/// Makes and returns the folder for what a program of that name keeps for this user. Throws std::runtime_error.
std::filesystem::path user_data_folder(const std::string& program);

bool is_standard_error_a_terminal();

}  // namespace engine
