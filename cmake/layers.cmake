# Compiles each folder of a target as one file, which reads the big headers once and makes a build several times faster.
# So the files of a folder need different names even in their unnamed namespaces.
function(granary_unity target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${GRANARY_UNITY} UNITY_BUILD_MODE GROUP)
  get_target_property(sources ${target} SOURCES)
  foreach(source ${sources})
    cmake_path(GET source PARENT_PATH folder)
    cmake_path(GET folder FILENAME group)
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP in_${group})
  endforeach()
endfunction()

# granary_layer(FOLDER LIBRARIES...) makes the library FOLDER, with _ for /, from all the sources under it.
# Of engine/platform it takes only the folders of GRANARY_SYSTEMS.
# A layer that doesn't link SDL is not given its headers, so it can't include them.
function(granary_layer folder)
  string(REPLACE "/" "_" name ${folder})
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  if(folder STREQUAL engine/platform)
    list(JOIN GRANARY_SYSTEMS "|" systems)
    list(FILTER sources INCLUDE REGEX "/engine/platform/((${systems})/)?[^/]*$")
  endif()
  add_library(${name} STATIC ${sources})
  target_link_libraries(${name} PUBLIC ${ARGN})

  granary_unity(${name})
endfunction()
