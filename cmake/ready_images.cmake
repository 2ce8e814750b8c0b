# Rasterising the title screen would take most of the time to the first frame, so the build does it.
add_executable(granary_prepare_title game/prepare_title.cpp)
target_link_libraries(granary_prepare_title PRIVATE game_screens)

file(GLOB title_inputs CONFIGURE_DEPENDS assets/sprites/*.svg data/lang/*.yaml)
add_custom_command(OUTPUT ready_images.stamp
                   COMMAND granary_prepare_title
                   COMMAND ${CMAKE_COMMAND} -E touch ready_images.stamp
                   DEPENDS granary_prepare_title ${title_inputs}
                   COMMENT "Drawing the title screen")
add_custom_target(ready_images DEPENDS ready_images.stamp)
add_dependencies(granary ready_images)
install(DIRECTORY ${PROJECT_BINARY_DIR}/share/granary/ready DESTINATION share/granary)
