#include "engine/platform/main_loop.hpp"

#include "engine/platform/web/page.hpp"

namespace engine {

/// Between frames the whole program is suspended, and the browser has its thread back.
void run_main_loop(const std::function<NextFrame()>& run_frame) {
    for (NextFrame next = run_frame(); next != NextFrame::never; next = run_frame()) {
        page()["frames"].call<Value>("next", next == NextFrame::at_once).await();
        pass_on_page_events();
    }
}

}  // namespace engine
