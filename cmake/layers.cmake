# granary_layer(FOLDER LIBRARIES...) makes the library FOLDER, with _ for /, from all the sources under it.
# A layer that doesn't link SDL is not given its headers, so it can't include them.
function(granary_layer folder)
  string(REPLACE "/" "_" name ${folder})
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  add_library(${name} STATIC ${sources})
  target_link_libraries(${name} PUBLIC ${ARGN})

  list(LENGTH sources count)
  if(GRANARY_PRECOMPILE AND count GREATER 5)
    target_precompile_headers(${name} PRIVATE <algorithm> <chrono> <cmath> <filesystem> <functional> <map> <memory>
                              <optional> <span> <string> <unordered_map> <vector>)
  endif()
endfunction()
