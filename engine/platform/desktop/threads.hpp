#pragma once

namespace engine {

/// Lowers the priority of the calling thread alone, so that frames come before its work.
void put_thread_in_background();

}  // namespace engine
