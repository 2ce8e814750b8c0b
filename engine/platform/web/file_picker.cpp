#include "engine/platform/file_picker.hpp"

#include <optional>
#include <utility>

#include "engine/platform/web/page.hpp"

namespace engine {
namespace {

/// The browser's own picker opens a file, and saving one is a download.
class BrowserPicker : public FilePicker {
public:
    void pick(Request request) override {
        if (request.purpose == Purpose::open) page()["transfers"].call<void>("ask");
        request_ = std::move(request);
    }

    void deliver() override {
        if (!request_) return;
        const Value transfers = page()["transfers"];
        const bool saves = request_->purpose == Purpose::save;
        const Value path = saves ? transfers.call<Value>("placeFor", request_->start.filename().string())
                                 : transfers.call<Value>("takePicked");
        if (path.isNull()) return;
        std::exchange(request_, std::nullopt)->chosen(path.as<std::string>());
        if (saves) transfers.call<void>("download", path);
    }

private:
    std::optional<Request> request_;
};

}  // namespace

std::unique_ptr<FilePicker> system_file_picker() { return std::make_unique<BrowserPicker>(); }

}  // namespace engine
