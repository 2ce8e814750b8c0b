#include "engine/platform/file_picker.hpp"

#include "engine/platform/windows/wide_text.hpp"

// After windows.h, which it needs.
#include <commdlg.h>

#include <optional>
#include <utility>

namespace engine {
namespace {

/// As "Name\0pattern\0" pairs. Saving offers the kind of the suggested file.
std::wstring filter_for(const std::wstring& extension) {
    const std::wstring pattern = L"*" + (extension.empty() ? L".*" : extension);
    return pattern + L'\0' + pattern + L'\0';
}

class WindowsPicker : public FilePicker {
public:
    void pick(Request request) override { request_ = std::move(request); }

    /// The dialog runs a loop of its own, so it opens between two frames.
    void deliver() override {
        if (!request_) return;
        const Request request = *std::exchange(request_, std::nullopt);
        const bool saves = request.purpose == Purpose::save;
        const std::filesystem::path folder =
            (saves ? request.start.parent_path() : std::filesystem::path(request.start)).make_preferred();
        std::error_code ignored;  // the dialog then starts in a folder of its own choice
        std::filesystem::create_directories(folder, ignored);
        const std::wstring title = widened(request.title);
        const std::wstring extension = saves ? request.start.extension().native() : L"";
        const std::wstring filter = filter_for(extension);
        std::wstring name = saves ? request.start.filename().native() : L"";
        name.resize(UNICODE_STRING_MAX_CHARS);

        OPENFILENAMEW dialog{};
        dialog.lStructSize = sizeof dialog;
        dialog.hwndOwner = GetActiveWindow();
        dialog.lpstrFilter = filter.c_str();
        dialog.lpstrFile = name.data();
        dialog.nMaxFile = static_cast<DWORD>(name.size());
        dialog.lpstrInitialDir = folder.c_str();
        dialog.lpstrTitle = title.c_str();
        dialog.lpstrDefExt = extension.empty() ? nullptr : &extension[1];
        dialog.Flags =
            OFN_NOCHANGEDIR | OFN_HIDEREADONLY | OFN_PATHMUSTEXIST | (saves ? OFN_OVERWRITEPROMPT : OFN_FILEMUSTEXIST);
        if ((saves ? GetSaveFileNameW(&dialog) : GetOpenFileNameW(&dialog)) == 0) return;
        name.resize(name.find(L'\0'));
        request.chosen(name);
    }

private:
    std::optional<Request> request_;
};

}  // namespace

std::unique_ptr<FilePicker> system_file_picker() { return std::make_unique<WindowsPicker>(); }

}  // namespace engine
