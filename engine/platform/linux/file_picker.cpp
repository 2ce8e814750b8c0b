#include "engine/platform/file_picker.hpp"

namespace engine {

// Each Linux desktop has a picker of its own, and none is always there.
std::unique_ptr<FilePicker> system_file_picker() { return nullptr; }

}  // namespace engine
